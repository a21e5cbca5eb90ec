- title: A classifier for fuzzer results in the application
  date: '2026-11-17T09:00:00Z'
  kind: new
  body: Likely soft 404s that survive calibration now move to a collapsed group. Nothing is deleted.
  sample: true
- title: Sniper validates CosmicSting
  date: '2026-10-27T09:00:00Z'
  kind: new
  body: A new Sniper module proves CVE-2024-34102 on Magento stores without reading the encryption key.
  sample: true
- title: Policies in a meta tag are no longer reported as missing
  date: '2026-09-29T09:00:00Z'
  kind: fixed
  body: The website scanner now reads a Content Security Policy from a meta element, and applies every policy when a response has several.
  sample: true
- title: Reports list the checks that could not run
  date: '2026-08-25T09:00:00Z'
  kind: improved
  body: Each check is shown as passed, failed or not tested, with the reason. A timeout never counts as a pass.
  sample: true
- title: One attempt limit across services
  date: '2026-07-07T09:00:00Z'
  kind: improved
  body: The password auditor counts attempts for each account across the whole run, because services that share a directory also share its lockout counter.
  sample: true
- title: Wildcard DNS no longer inflates subdomain lists
  date: '2026-05-19T09:00:00Z'
  kind: fixed
  body: The subdomain finder detects a wildcard first, notes it, and drops guesses that only repeat its answer.
  sample: true
- title: Kubernetes scanner
  date: '2026-03-31T09:00:00Z'
  kind: new
  body: Check whether a cluster's API server or kubelet answers anonymous requests, with the Kubernetes scanner.
  sample: true
- title: Schedules keep their local time
  date: '2026-02-17T09:00:00Z'
  kind: improved
  body: A schedule now has a time zone, so a scan stays inside its maintenance window when the clocks change.
  sample: true

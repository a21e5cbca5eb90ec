- slug: web-security
  title: Web security
  description: Headers, cookies, content discovery and the browser's security model.
- slug: network-security
  title: Network security
  description: Ports, services and what a firewall really lets through.
- slug: tls
  title: TLS
  description: Certificates, protocol versions and the limits of transport encryption.
- slug: dns
  title: DNS
  description: Records, zones and the names that outlive their servers.
- slug: reconnaissance
  title: Reconnaissance
  description: Finding out what is exposed before deciding what to test.
- slug: vulnerability-management
  title: Vulnerability management
  description: Turning a list of findings into an order of work.
- slug: false-positives
  title: False positives
  description: Why scanners report what is not there, and how to tell.
- slug: passwords
  title: Passwords
  description: Password policy, default credentials and safe audits.
- slug: penetration-testing
  title: Penetration testing
  description: Scoping, method and reporting in manual assessments.

- content: 'New exploit: Sniper now confirms CosmicSting (CVE-2024-34102) in Magento.'
  link: { label: Get CVE details, url: /vulnerabilities-exploits/cve-2024-34102 }
  campaign:
    { campaign: cosmicsting-exploit, source: site-banner, medium: website, content: cve-details }
  sample: true
- content: 'A vulnerable Magento version is only a suspicion. Sniper proves whether the flaw can be used.'
  link:
    {
      label: Confirm the risk,
      url: /network-vulnerability-scanning/cosmicsting-scanner-cve-2024-34102,
    }
  campaign:
    { campaign: cosmicsting-exploit, source: page-banner, medium: website, content: confirm-risk }
  paths: [/exploit-helpers/sniper]
  sample: true
- content: 'A machine-learning classifier cuts the false positives of fuzzing in the application.'
  link: { label: See what's included, url: /blog/cutting-fuzzer-false-positives-with-a-classifier }
  campaign:
    { campaign: fuzzing-classifier, source: page-banner, medium: website, content: whats-included }
  paths: [/website-vulnerability-scanning/discover-hidden-directories-and-files, /features]
  sample: true
- content: 'Password Auditor or Hydra? We set out how to compare them on your own services.'
  link: { label: See the results, url: /blog/password-auditor-or-hydra }
  campaign:
    {
      campaign: password-auditor-comparison,
      source: page-banner,
      medium: website,
      content: results,
    }
  paths: [/network-vulnerability-scanning/password-auditor, /benchmarks/*]
  sample: true
- content: 'Running Magento? Scan your network for stores open to CVE-2024-34102.'
  link:
    {
      label: Start scanning now,
      url: /network-vulnerability-scanning/cosmicsting-scanner-cve-2024-34102,
    }
  campaign:
    { campaign: cosmicsting-scan, source: page-banner, medium: website, content: start-scanning }
  paths:
    [
      /network-vulnerability-scanning/network-security-scanner-online,
      /vulnerabilities-exploits/cve-2024-34102,
    ]
  sample: true

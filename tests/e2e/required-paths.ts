function under(prefix: string, names: string): string[] {
  return names
    .split(/\s+/)
    .filter(Boolean)
    .map((name) => `${prefix}/${name}`)
}

/** The paths that the site promises. */
export const requiredPaths = [
  '/',
  ...under(
    '',
    `faq team about contact pricing reviews alltools bb bb/hall-of-fame for/free partners customers
    affiliates change-log jobs editorial-policy legal/privacy-policy legal/terms-of-service services features
    solutions research webinars case-studies nahamcon-2024 usage vulnerabilities-exploits scans blog`,
  ),
  ...under('/blog', 'search articles authors categories/hacking-tutorials'),
  ...under('/docs', 'tools api/v2'),
  ...under(
    '/exploit-helpers',
    'sniper http-request-logger xss-exploit-tool-online sqli-exploit-tool-sqlmap-online',
  ),
  ...under(
    '/features',
    'api bulk-scanning pentest-robots scan-scheduling advanced-pentest-reporting',
  ),
  ...under(
    '/usage',
    `rpa pricing/free pricing/custom pentest-reporting-tool online-vulnerability-scanner
    vulnerability-scanning-tools external-vulnerability-scanner internal-vulnerability-scanner
    penetration-testing-automation`,
  ),
  ...under('/vs', 'acunetix invicti-alternative intruder-alternative detectify-alternative'),
  ...under('/benchmarks', 'network-vulnerability-scanners website-vulnerability-scanners'),
  ...under('/services', 'web-app-penetration-testing managed-vulnerability-assessment'),
  ...under('/utils', 'icmp-ping-online whois-lookup-online'),
  ...under(
    '/information-gathering',
    `google-hacking find-virtual-hosts find-subdomains-of-domain
    find-domains-owned-by-company web-application-firewall-detector
    website-reconnaissance-discover-web-application-technologies`,
  ),
  ...under(
    '/cms-vulnerability-scanning',
    'drupal-scanner joomla-scanner sharepoint-security-scanner wordpress-scanner-online-wpscan',
  ),
  ...under(
    '/website-vulnerability-scanning',
    `api-scanner website-scanner xss-scanner-online sql-injection-scanner-online
    discover-hidden-directories-and-files`,
  ),
  ...under(
    '/network-vulnerability-scanning',
    `ssl-tls-scanner password-auditor proxylogon-scanner subdomain-takeover
    cloud-security-scanner dns-zone-transfer-check port-scanner-online-nmap udp-port-scanner-online-nmap
    network-security-scanner-online kubernetes-vulnerability-scanner`,
  ),
]

/** Patterns, each with the least number of pages that it must have. */
export const requiredPatterns: [RegExp, number][] = [
  ...`jobs events product solutions research webinars webinars/watch case-studies blog/tags blog/categories
    blog/authors vulnerabilities-exploits docs/tools docs/api/v2`
    .split(/\s+/)
    .map((prefix): [RegExp, number] => [new RegExp(`^/${prefix}/[^/]+$`), 1]),
  [/^\/blog\/(?!search$|articles$|authors$)[^/]+$/, 12],
  [/^\/blog\/we-think-we-know-/, 6],
  [/^\/blog\/.*infosec-pros-talk-the-future-of-penetration-testing$/, 1],
  [/^\/network-vulnerability-scanning\/.*-cve-/, 5],
]

/** One page of each kind. */
export const pageKinds = [
  '/',
  '/pricing',
  '/alltools',
  '/contact',
  '/faq',
  '/team',
  '/reviews',
  '/change-log',
  '/vs/acunetix',
  '/nahamcon-2024',
  '/legal/privacy-policy',
  '/services/managed-vulnerability-assessment',
  '/benchmarks/website-vulnerability-scanners',
  '/website-vulnerability-scanning/website-scanner',
  '/exploit-helpers/sniper',
  '/information-gathering/google-hacking',
  '/blog',
  '/blog/articles',
  '/blog/authors',
  '/blog/search?q=port',
  '/blog/roll-out-a-content-security-policy-without-breaking-the-site',
  '/docs/api/v2',
  '/jobs/backend-engineer-scan-engine',
  '/webinars/map-your-attack-surface-in-an-hour',
  '/webinars/watch/map-your-attack-surface-in-an-hour',
  '/case-studies/fennwick-health',
  '/vulnerabilities-exploits',
  '/vulnerabilities-exploits/cve-2024-34102',
  '/scans',
  '/no-such-page',
]

- name: Free
  description: For checking your own site, and for trying the tools.
  currency: USD
  monthlyPrice: 0
  yearlyPrice: 0
  features:
    [
      { text: 2 saved targets },
      { text: 'Website, port and TLS scanners' },
      { text: Reconnaissance tools },
      { text: PDF reports },
    ]
  link: { label: Start for free, kind: sign-up }
  order: 1
  sample: true
- name: Essential
  description: For one team that looks after its own perimeter.
  currency: USD
  monthlyPrice: 95
  yearlyPrice: 912
  features:
    [
      { text: 10 saved targets },
      { text: All vulnerability scanners },
      { text: Scheduled scans },
      { text: Bulk scanning },
      { text: Support by email },
    ]
  link: { label: Choose Essential, kind: sign-up }
  order: 2
  sample: true
- name: Professional
  description: For security teams and consultants who test every week.
  currency: USD
  monthlyPrice: 290
  yearlyPrice: 2784
  highlighted: true
  features:
    [
      { text: 50 saved targets },
      { text: Everything in Essential },
      { text: Exploit helpers },
      { text: Pentest robots and the API },
      { text: Editable reports },
      { text: Internal network scans },
    ]
  link: { label: Choose Professional, kind: sign-up }
  order: 3
  sample: true
- name: Enterprise
  description: For large estates, and providers with many clients.
  currency: USD
  features:
    [
      { text: As many targets as you need },
      { text: Everything in Professional },
      { text: Single sign-on },
      { text: Reports under your brand },
      { text: A named engineer },
    ]
  link: { label: Talk to us, url: /usage/pricing/custom }
  order: 4
  sample: true

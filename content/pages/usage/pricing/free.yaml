title: The free edition
path: /usage/pricing/free
description: What you can do with no account, what a free account adds, and when a paid plan becomes worth it.
layout: default
background: light-blue
hideShield: top
showGrid: false
sample: true
blocks:
  - blockType: hero
    variant: centered
    eyebrow: Free edition
    heading: Start free, and stay free if it is enough
    intro: If you look after one or two sites and check them by hand, you may never need to pay us.
    tone: page
    links:
      - label: Create a free account
        kind: sign-up
      - label: Scan with no account
        url: /for/free
  - blockType: comparison
    heading: Three levels of commitment
    rowsTitle: What you get
    columns:
      - title: No account
      - title: Free edition
        highlighted: true
      - title: Paid plans
    rows:
      - label: The scans on this site
        cells:
          - value: 'yes'
          - value: 'yes'
          - value: 'yes'
      - label: Saved targets
        cells:
          - value: 'no'
          - value: '2'
          - value: 10 or more
      - label: Evidence, remedies and a PDF
        cells:
          - value: 'yes'
          - value: 'yes'
          - value: 'yes'
      - label: Where results live
        cells:
          - value: This browser’s session
          - value: Your account
          - value: Your account
      - label: Schedules and robots
        cells:
          - value: 'no'
          - value: 'no'
          - value: By plan
      - label: Exploit helpers
        cells:
          - value: 'no'
          - value: 'no'
          - value: By plan
  - blockType: faq
    variant: open
    heading: The small print
    items:
      - question: Is it a trial?
        answer: No. The free edition has no end date and needs no card.
      - question: Can I use it at work?
        answer: Yes, on any system that you are authorised to test.
      - question: Are findings held back?
        answer: No. A tool shows everything that it found.
      - question: When should I upgrade?
        answer: When you are setting reminders to run scans, or merging PDFs by hand.
  - blockType: cta
    variant: inline
    heading: Need more?
    intro: The pricing page has each plan’s limits.
    links:
      - label: Compare plans
        url: /pricing

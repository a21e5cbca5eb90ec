title: Security testing services
path: /services
description: Manual web application penetration tests and managed vulnerability assessments, scoped in writing and retested.
layout: services
background: light
hideShield: never
showGrid: true
sample: true
blocks:
  - blockType: hero
    variant: split
    eyebrow: Services
    heading: When the question needs a person
    highlight: needs a person
    intro: A scanner cannot know that one customer should never see another’s invoice. Our testers learn how your system is meant to work, then check whether it does.
    visual: report
    links:
      - label: Request assessment
        kind: assessment
      - label: Compare the services
        url: '#compare'
  - blockType: features
    variant: bento
    heading: Two services, for two questions
    items:
      - visual: evidence
        title: Can this application be abused?
        text: A time-boxed manual test of one application and its API, with accounts in every role.
        link:
          label: Web application penetration testing
          url: /services/web-app-penetration-testing
      - visual: ports
        title: What are we exposing this month?
        text: We run the scans across your hosts, verify the results and send a short list in order.
        link:
          label: Managed vulnerability assessment
          url: /services/managed-vulnerability-assessment
  - blockType: comparison
    heading: Which do you need?
    tone: tinted
    anchor: compare
    rowsTitle: Aspect
    columns:
      - title: Penetration test
      - title: Managed assessment
    rows:
      - label: Coverage
        cells:
          - value: One application, in depth
          - value: Many hosts, for known problems
      - label: Best timing
        cells:
          - value: Before a launch or after a redesign
          - value: Monthly or quarterly
      - label: Access control and business logic
        cells:
          - value: 'yes'
          - value: 'no'
      - label: Discovery of forgotten hosts
        cells:
          - value: 'no'
          - value: 'yes'
      - label: Findings verified by a tester
        cells:
          - value: 'yes'
          - value: 'yes'
      - label: Retest
        cells:
          - value: Once, within 90 days
          - value: In each cycle
  - blockType: features
    variant: checklist
    heading: Agreed before we send a packet
    items:
      - title: The scope
        text: Hosts, accounts and techniques, signed by someone entitled to authorise them.
      - title: The price
        text: Fixed for that scope, with reporting and the retest included.
      - title: The window
        text: Dates, hours and the addresses that we test from.
      - title: The stop rule
        text: A named person on each side who can halt the work at once.

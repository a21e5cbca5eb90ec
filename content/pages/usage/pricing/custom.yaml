title: Custom plans
path: /usage/pricing/custom
description: Get a quote for a large or changing estate, many client workspaces or particular procurement terms.
layout: default
background: radial-gray
hideShield: top
showGrid: false
sample: true
blocks:
  - blockType: hero
    variant: editorial
    eyebrow: Custom plans
    heading: When your estate does not fit a column
    intro: Thousands of short-lived hosts, forty subsidiaries, or one very busy month a year. Tell us the shape of the work and we will price that.
    links:
      - label: Ask for a quote
        url: '#quote'
      - label: Standard plans
        url: /pricing
  - blockType: features
    variant: grid
    heading: What a quote depends on
    items:
      - icon: target
        title: Targets
        text: How many distinct hosts you scan in a typical month, and at the peak.
      - icon: clock
        title: Pace
        text: How quickly a full round must finish, which sets the scans run at once.
      - icon: network
        title: Private networks
        text: How many separate segments need a connector.
      - icon: handshake
        title: Terms
        text: Invoicing, a data processing agreement and support hours.
  - blockType: steps
    variant: row
    heading: How it goes
    tone: light
    items:
      - title: A sizing call
        text: Half an hour with an engineer. If a standard plan fits, we say so.
      - title: A pilot
        text: Two weeks on your own targets, against criteria that you set.
      - title: A written quote
        text: One price, with the cost of growth stated in advance.
  - blockType: form
    heading: Ask for a quote
    intro: Estimates are fine.
    anchor: quote
    form: contact
    points:
      - text: Number of hosts and web applications
      - text: How often you want them scanned
      - text: Your purchasing deadline

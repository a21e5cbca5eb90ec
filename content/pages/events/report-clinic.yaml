title: Online report clinic
path: /events/report-clinic
description: Bring one anonymised finding and spend 25 minutes improving it with a senior tester.
layout: events
background: light-blue
hideShield: top
showGrid: false
sample: true
blocks:
  - blockType: hero
    variant: centered
    eyebrow: Online clinic
    heading: Bring the finding that nobody fixed
    intro: In a private call, one of our testers reads it as its recipient would, and rewrites it with you.
    facts:
      - label: Date
        value: 18 March 2027
      - label: Format
        value: One to one, online
      - label: Length
        value: 25 minutes
      - label: Cost
        value: Free
    links:
      - label: Request a slot
        url: /contact
  - blockType: features
    variant: cards
    heading: What we look at
    items:
      - icon: target
        title: The claim
        text: Does the title say who can do what to whom?
      - icon: eye
        title: The evidence
        text: Could a stranger reproduce it, and is there a control?
      - icon: wrench
        title: The remedy
        text: Does it name a change, and a way to tell that it worked?
  - blockType: richText
    variant: split
    heading: Prepare your finding
    tone: light
    body: |
      Choose one of no more than two pages. Replace hostnames with `example.com`, and remove names, tokens and screenshots that identify the client. If your contract forbids sharing even that, write up a flaw from a practice lab instead.

      Do not send it in advance: you will share your screen, and we keep no copy. The notes from [Write findings that get fixed](/webinars/write-findings-that-get-fixed) show the approach.
  - blockType: cta
    variant: inline
    heading: Cannot make the date?
    intro: Our webinars cover the same ground, and have written notes.
    links:
      - label: Browse webinars
        url: /webinars

title: Robotic process automation for security work
path: /usage/rpa
description: Turn recurring security runbooks, such as launch checks and acquisition reviews, into robots that leave a record.
layout: default
background: light-blue
hideShield: never
showGrid: true
sample: true
blocks:
  - blockType: hero
    variant: split
    eyebrow: RPA
    heading: The runbook that nobody has time to run
    intro: Robotic process automation hands a rule-based procedure to software. In security, that is often a wiki page of steps which gets skipped in a busy week.
    tone: page
    visual: progress
    links:
      - label: How robots work
        url: /features/pentest-robots
  - blockType: features
    variant: cards
    heading: Runbooks that convert well
    items:
      - icon: globe
        title: Before a site launches
        text: Check TLS, headers and leftover files, and attach the result to the launch ticket.
      - icon: building
        title: After an acquisition
        text: Find the new domains and hosts, and hold them for approval before scanning.
      - icon: server
        title: After a shutdown
        text: Confirm that the ports are closed and that no DNS record was left dangling.
  - blockType: richText
    variant: split
    heading: Is your process ready?
    tone: light
    body: |
      Try to write it as four lines: what starts it, what it takes in, what rule decides each step, and who receives the result. If a line needs the words “it depends”, put an approval step there.

      Then add a fifth line, for failure. A person notices when a host does not answer. A robot has to be told that this is a result worth reporting.

      Our robots pass structured results from tool to tool. They do not click through other programs' screens, so use the [API](/features/api) to connect them to the rest of a process.
  - blockType: cta
    variant: centered
    heading: Begin with the dullest one
    intro: It is the likeliest to be skipped, and the easiest to specify.
    links:
      - label: Create an account
        kind: sign-up

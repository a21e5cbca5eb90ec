title: Attack surface workshop, Bucharest
path: /events/attack-surface-workshop
description: A day in a small group, mapping a lab company from one domain to a ranked list of fixes.
layout: events
background: light
hideShield: never
showGrid: true
sample: true
blocks:
  - blockType: hero
    variant: editorial
    eyebrow: Workshop
    heading: One domain, one day, every forgotten server
    intro: You get the name of a fictional company and permission to test it. By five o’clock you will have its inventory, and know which three things to fix first.
    facts:
      - label: Date
        value: 13 May 2027
      - label: Place
        value: Bucharest, Romania
      - label: Group
        value: 20 people
      - label: Language
        value: English
    links:
      - label: Ask for a place
        url: '#places'
  - blockType: steps
    variant: timeline
    heading: The day
    items:
      - label: 09:30
        title: Scope
        text: Read a letter of authorisation, and find what it leaves unclear.
      - label: '10:15'
        title: Names
        text: Domains, certificates, wildcard DNS and an open zone transfer.
      - label: '13:00'
        title: Services
        text: TCP and UDP scans, with a packet capture running beside them.
      - label: '15:00'
        title: Doubt
        text: Ten findings, of which three are wrong. Work out which.
      - label: '16:15'
        title: The briefing
        text: Explain your priorities to a director who has five minutes.
  - blockType: team
    variant: cards
    heading: Your instructors
    tone: tinted
    sample: true
    items:
      - name: Mira Halloran
        role: Network security engineer
        bio: Built the lab company, and its mistakes.
      - name: Inès Valcourt
        role: Head of research
        bio: Leads the session on doubtful findings.
      - name: Devan Rasquinha
        role: Co-founder, product
        bio: Plays the director.
  - blockType: form
    heading: Ask for a place
    intro: Mention the workshop in your message. We confirm places and send the venue by email.
    anchor: places
    form: contact
    points:
      - text: Bring a laptop with a browser and an SSH client
      - text: No testing experience is needed
      - text: Tell us about access or dietary needs

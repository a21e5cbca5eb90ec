title: Web application penetration testing
path: /services/web-app-penetration-testing
description: A manual test of your application’s authentication, access control and business logic, with reproducible findings and a retest.
layout: services
background: light
hideShield: top
showGrid: false
sample: true
blocks:
  - blockType: hero
    variant: split
    eyebrow: Penetration testing
    heading: Find out what a logged-in customer could really do
    intro: We test your application and its API by hand, from every role, and give your developers the exact requests that reproduce each flaw.
    visual: evidence
    facts:
      - label: Typical length
        value: 5 to 10 testing days
      - label: Method
        value: OWASP Web Security Testing Guide
      - label: Retest
        value: Included, within 90 days
    links:
      - label: Request assessment
        kind: assessment
        typeOfTesting: Web application
        assessmentType: Penetration test
  - blockType: features
    variant: grid
    heading: Where the time goes
    items:
      - icon: key
        title: Authentication
        text: Registration, password reset, single sign-on and ways around the second factor.
      - icon: users
        title: Access control
        text: Each sensitive action, tried from the wrong role and the wrong tenant.
      - icon: workflow
        title: Business logic
        text: Skipped steps, repeated refunds and requests that race each other.
      - icon: code
        title: Input handling
        text: Injection into queries, templates and pages, traced to its effect.
      - icon: file
        title: Files and integrations
        text: Uploads, exports, webhooks and anything that fetches an address.
      - icon: clock
        title: Sessions
        text: What still works after logout, a password change or removal from a team.
  - blockType: steps
    variant: timeline
    heading: An engagement, start to finish
    tone: tinted
    items:
      - label: Two weeks before
        title: Scoping
        text: You show us the application and say what would hurt most. We agree scope, dates and price.
      - label: Day 1
        title: Access check
        text: We confirm that two accounts in each role work, and map the application.
      - label: Testing days
        title: No surprises
        text: You hear of a critical finding as soon as we have reproduced it.
      - label: Within a week
        title: Report and walkthrough
        text: Findings, coverage and a call with the developers who will make the fixes.
      - label: Within 90 days
        title: Retest
        text: We try each finding again, with variations, and reissue the report.
  - blockType: faq
    variant: split
    heading: Planning a test
    items:
      - question: Staging or production?
        answer: Staging, if it runs the same code and configuration with invented data. We can then test destructive actions freely.
      - question: Do you need source code?
        answer: No, but it helps. With code we spend less time guessing, and can point to the line.
      - question: Should we turn off the WAF?
        answer: Let our addresses through it. We test the application first, then record which findings the firewall would have stopped.
      - question: What is left out?
        answer: Denial of service, social engineering and your suppliers’ systems.

title: 'After NahamCon 2024: a recon practice plan'
path: /nahamcon-2024
description: Came here from NahamCon 2024? Turn your conference notes into a weekend of reconnaissance practice on a domain of your own.
layout: events
background: dark
hideShield: never
showGrid: true
sample: true
blocks:
  - blockType: hero
    variant: split
    eyebrow: NahamCon 2024
    heading: The talks are over. Now try it on a domain of your own
    highlight: a domain of your own
    intro: Techniques stick when you can check the answer. This plan uses a domain that you control, so you know what the tools should find.
    visual: subdomains
    facts:
      - label: Time
        value: One weekend
      - label: You need
        value: A domain and a small server
      - label: Tools
        value: Free, with no account
    links:
      - label: Start with subdomains
        url: /information-gathering/find-subdomains-of-domain
  - blockType: steps
    variant: timeline
    heading: The plan
    items:
      - label: Saturday morning
        title: Hide three hosts from yourself
        text: Create one with a common name, one with a random name and a public certificate, and one with a random name and no certificate.
      - label: Saturday afternoon
        title: See which are found
        text: Run the subdomain finder. Work out which source could reveal each name, and why the third should stay hidden.
      - label: Sunday morning
        title: Plant a file
        text: Put an empty `backup.zip` on your server and run the URL fuzzer. Make every missing path return 200, and run it again.
      - label: Sunday afternoon
        title: Write it up
        text: Describe one finding in five sentences, then remove everything that you planted.
  - blockType: list
    variant: cards
    heading: The tools for it
    collection: tools
    limit: 3
    tools:
      - /information-gathering/find-subdomains-of-domain
      - /website-vulnerability-scanning/discover-hidden-directories-and-files
      - /information-gathering/find-virtual-hosts
  - blockType: faq
    variant: open
    heading: Two things to know
    items:
      - question: Can I use these tools on a bug bounty target?
        answer: Only if the programme allows automated scanning from a third-party service. Many restrict it, so read the policy first.
      - question: Is this an official conference page?
        answer: No. It is our own practice guide, and the organisers have not endorsed it.

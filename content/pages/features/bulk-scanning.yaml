title: Bulk scanning
path: /features/bulk-scanning
description: Import a list of targets, scan them with one set of options and review the results by finding instead of by host.
layout: default
background: light
hideShield: top
showGrid: false
sample: true
blocks:
  - blockType: hero
    variant: split
    eyebrow: Bulk scanning
    heading: Ask two hundred hosts the same question
    intro: When an advisory lands, you need to know which of your systems it concerns. Select a group in the application, choose a tool and start once.
    links:
      - label: Create an account
        kind: sign-up
    visual: code
    code:
      title: targets.csv
      text: |
        target,group,owner
        www.example.com,production,web
        shop.example.com,production,commerce
        vpn.example.com,edge,network
        mail.example.com,edge,it
        staging.example.com,staging,web
        203.0.113.24,edge,network
  - blockType: steps
    variant: row
    heading: From spreadsheet to results
    items:
      - title: Import
        text: Paste a list or upload a CSV file. Duplicates are merged, and each refused row gets a reason.
      - title: Group
        text: Label targets by owner, environment or client.
      - title: Scan
        text: Pick the tool and options once. The queue spreads the work out.
  - blockType: features
    variant: bento
    heading: Review causes, not rows
    tone: tinted
    items:
      - visual: findings
        title: One finding, with every host that has it
        text: Forty sites without HSTS are often one proxy setting. Grouping shows you that, and keeps each host’s evidence.
      - visual: checks
        title: The hosts that did not answer
        text: Unreachable targets get a list of their own, so you can run those again and never mistake them for clean ones.
  - blockType: faq
    variant: open
    heading: Scanning at scale
    items:
      - question: Will it overload a shared server?
        answer: Targets that resolve to one address are scanned in turn, and you can lower the number that run at once.
      - question: Can I paste a list into the forms on this site?
        answer: No. They take one target at a time. Lists are a feature of the application.
  - blockType: cta
    variant: inline
    heading: Do it again next week
    intro: Any group can be put on a schedule.
    links:
      - label: Scan scheduling
        url: /features/scan-scheduling

title: Scan scheduling
path: /features/scan-scheduling
description: Repeat scans daily, weekly or monthly inside a maintenance window, and be told only when something changes.
layout: default
background: light-blue
hideShield: top
showGrid: false
sample: true
blocks:
  - blockType: hero
    variant: split
    eyebrow: Scheduling
    heading: Hear about the open port on the day it opens
    intro: Certificates expire and firewall rules drift, whether or not anyone deploys. A schedule in the application repeats the scan and compares it with the last.
    tone: page
    visual: ports
    links:
      - label: Set up a schedule
        kind: sign-up
  - blockType: comparison
    heading: A sensible starting rhythm
    rowsTitle: Scan
    columns:
      - title: How often
      - title: What it catches
    rows:
      - label: Ports
        cells:
          - value: Daily
          - value: A service exposed by a new rule
      - label: Subdomains and takeover
        cells:
          - value: Weekly
          - value: New hosts, and records left dangling
      - label: SSL/TLS
        cells:
          - value: Weekly
          - value: A renewal that has stopped working
      - label: Website
        cells:
          - value: Weekly, and after each release
          - value: Lost headers and published files
      - label: Network
        cells:
          - value: Weekly
          - value: A database left without a login, or an old version brought back
  - blockType: features
    variant: cards
    heading: Three reasons to interrupt you
    tone: light
    items:
      - icon: bell
        title: Something is new
        text: A finding appears at or above the severity that you chose.
      - icon: refresh
        title: Something came back
        text: A finding that was fixed has returned.
      - icon: alert
        title: The scan went blind
        text: A target stopped answering, or checks that used to run no longer can.
  - blockType: faq
    variant: split
    heading: How schedules behave
    items:
      - question: Which time zone applies?
        answer: The one that you set on the schedule. It follows daylight saving time.
      - question: What if the last run has not finished?
        answer: The new run is skipped and recorded as skipped, so runs never pile up on a slow target.
      - question: Can I pause during a change freeze?
        answer: Yes. Pause until a date, and the schedule resumes by itself.

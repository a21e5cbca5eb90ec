- slug: hacking-tutorials
  title: Hacking tutorials
  description: Step-by-step testing techniques for systems that you own or are authorised to test.
- slug: security-beliefs
  title: Security beliefs
  description: The “We think we know” series takes one piece of received wisdom at a time and checks it against how systems behave.
- slug: security-research
  title: Security research
  description: How detection works, how to measure it, and what to conclude from the numbers.
- slug: industry
  title: The profession
  description: How security testing is bought, done and reported, and where the work is heading.

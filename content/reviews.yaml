- title: The evidence is in the finding
  quote: I paste the header and the remedy into a ticket and it gets fixed. I have stopped being asked to prove things.
  name: Oriane Teskey
  role: Head of IT security
  company: Larkmoor Freight
  rating: 5
  sample: true
- title: It says when it could not test
  quote: Our CDN blocked the first scan, and the report said exactly that. I would much rather know than be handed a clean result.
  name: Sunniva Marchetti
  role: Platform lead
  company: Fennwick Health
  rating: 5
  sample: true
- title: Two days back on every engagement
  quote: Scanner results and manual findings go into one report, in our template. The time goes into testing instead.
  name: Callum Adeyinka-Ross
  role: Managing consultant
  company: Quillon & Reeve
  rating: 5
  sample: true
- title: Useful, with some checking
  quote: Version matches on our Red Hat hosts still need a look by hand. They are clearly marked as unconfirmed, so at least I know which ones.
  name: Piet Oyelaran
  role: Systems administrator
  company: Harrowmere College
  rating: 4
  sample: true
- title: An API that I wired up before lunch
  quote: Start a scan, poll, read JSON. Finding keys stay the same between runs, so comparing two releases took a dozen lines.
  name: Yuna Castellane
  role: Site reliability engineer
  company: Verrin Loom
  rating: 5
  sample: true
- title: Found a subdomain we had forgotten
  quote: A campaign site from years ago still had a CNAME to a deleted app. It took five minutes to find and one to remove.
  name: Bram Ilunga
  role: Infrastructure manager
  company: Tidewick Outfitters
  rating: 5
  sample: true
- title: Good outside view; not a code scanner
  quote: It covers what is exposed, and does it well. We still need another tool for dependencies and images, and they told us so before we bought.
  name: Noor Vesterlund
  role: Application security engineer
  company: Calderbrook Pay
  rating: 4
  sample: true
- title: Reports that clients can read
  quote: We send a PDF with every site that we hand over. Clients see what was checked as well as what was found.
  name: Emeka Thornquist
  role: Technical director
  company: Studio Pellam
  rating: 4
  sample: true

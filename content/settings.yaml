social:
  - { label: RSS, url: /blog/rss.xml }
  - { label: Mastodon, url: 'https://social.scanwright.example/@scanwright' }
  - { label: Community, url: 'https://community.scanwright.example' }

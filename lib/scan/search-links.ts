export interface SearchLink {
  title: string
  description: string
  query: string
  url: string
}

const anyOf = (operator: string, values: string[]): string =>
  `(${values.map((value) => `${operator}:${value}`).join(' OR ')})`

const searches: { title: string; description: string; query: (host: string) => string }[] = [
  {
    title: 'Public documents',
    description: 'Reports, spreadsheets and slides that may not be meant for everyone.',
    query: (host) => `site:${host} ${anyOf('filetype', ['pdf', 'docx', 'xlsx', 'pptx', 'csv'])}`,
  },
  {
    title: 'Directory listings',
    description: 'Folders whose contents the web server lists.',
    query: (host) => `site:${host} intitle:"index of"`,
  },
  {
    title: 'Configuration files',
    description: 'Settings files, which often hold keys and internal addresses.',
    query: (host) => `site:${host} ${anyOf('ext', ['env', 'conf', 'cfg', 'ini', 'yml'])}`,
  },
  {
    title: 'Database files',
    description: 'Dumps and database files left in a public folder.',
    query: (host) => `site:${host} ${anyOf('ext', ['sql', 'sqlite', 'db', 'mdb'])}`,
  },
  {
    title: 'Log files',
    description: 'Logs that reveal paths, user names and errors.',
    query: (host) => `site:${host} ext:log`,
  },
  {
    title: 'Backups and old files',
    description: 'Copies that the server hands out instead of running.',
    query: (host) => `site:${host} ${anyOf('ext', ['bak', 'backup', 'old', 'orig'])}`,
  },
  {
    title: 'Login pages',
    description: 'Sign-in and administration pages that search engines know.',
    query: (host) => `site:${host} ${anyOf('inurl', ['login', 'signin', 'admin'])}`,
  },
  {
    title: 'Database errors',
    description: 'Error messages that show a query or the database in use.',
    query: (host) => `site:${host} ("error in your SQL syntax" OR "SQLSTATE" OR "ORA-00933")`,
  },
  {
    title: 'Debug pages',
    description: 'Stack traces and phpinfo() output.',
    query: (host) => `site:${host} (intitle:"phpinfo()" OR "Traceback (most recent call last)")`,
  },
  {
    title: 'Subdomains',
    description: 'Indexed hosts other than the main site.',
    query: (host) => `site:${host} -site:www.${host}`,
  },
  {
    title: 'Mentions in code',
    description: 'Public repositories that name the domain.',
    query: (host) => `${anyOf('site', ['github.com', 'gitlab.com'])} "${host}"`,
  },
  {
    title: 'Mentions in pastes',
    description: 'Pasted text and forum questions that name the domain.',
    query: (host) => `${anyOf('site', ['pastebin.com', 'stackoverflow.com'])} "${host}"`,
  },
]

/** Takes a host from the target parser, so it holds no quote or space that could alter a query. */
export function searchLinks(host: string): SearchLink[] {
  return searches.map(({ title, description, query }) => {
    const q = query(host.replace(/^www\.(?=.+\.)/, ''))
    const url = `https://www.google.com/search?${new URLSearchParams({ q })}`
    return { title, description, query: q, url }
  })
}

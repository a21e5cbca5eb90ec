/** How the site's connections appear in `pg_stat_activity`. A restore looks for them there. */
export const SITE_APPLICATION_NAME = 'site'

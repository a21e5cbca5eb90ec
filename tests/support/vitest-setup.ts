export { startDatabaseServer as default } from './database'

import { startDatabaseServer } from './database'

export default () => startDatabaseServer()

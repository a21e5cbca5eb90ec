export { startSeededServer as default } from './template'

/** npm leaves these out of every package, so they travel under other names in this folder. */
export const PACKED_FOLDER = 'packed'
export const PACKED_FILES = ['package-lock.json', '.npmrc', '.gitignore']

/** @param {string} file */
export function packedName(file) {
  return `${PACKED_FOLDER}/${file.replace(/^\./, '')}.txt`
}

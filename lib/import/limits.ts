/** For one file, before and after unpacking, and for one upload as a whole. */
export const maxMegabytes = 64
export const maxBytes = maxMegabytes * 1024 * 1024

export const maxMarkdownLength = 200_000
export const maxImageBytes = 10 * 1024 * 1024
export const maxUploadFiles = 2000

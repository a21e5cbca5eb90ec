/** For one file, before and after unpacking, and for one upload as a whole. */
export const MAX_MEGABYTES = 64
export const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024

export const MAX_MARKDOWN_LENGTH = 200_000
export const MAX_IMAGE_BYTES = 10 * 1024 * 1024
export const MAX_UPLOAD_FILES = 2000

/** Set by the server on every request, for code that Next does not tell the path. */
export const REQUEST_PATH_HEADER = 'x-request-path'

export const REQUEST_ID_HEADER = 'x-request-id'

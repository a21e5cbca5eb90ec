import type { AfterErrorHook } from 'payload'

/**
 * Payload recognises its errors by class and name. Neither survives in a minified build with
 * several bundles, which would turn a refusal's reason into "An unknown error occurred".
 */
export const keepErrorReasons: AfterErrorHook = ({ error }) => {
  if (!('isPublic' in error) || error.isPublic !== true) return {}
  const data = 'data' in error && error.data instanceof Object ? { data: { ...error.data } } : {}
  return { response: { errors: [{ name: error.name, message: error.message, ...data }] } }
}

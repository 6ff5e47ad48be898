/**
 * What the core throws: an English message, a `code`, and the details that the code implies.
 * @typedef {Error & { code: string } & Record<string, any>} CoreError
 */

/**
 * @param {string} code
 * @param {string} message
 * @param {Record<string, unknown>} [details]
 * @returns {CoreError}
 */
export function coreError(code, message, details) {
  return Object.assign(new Error(message), details, { code });
}

/**
 * @param {unknown} error
 * @returns {error is CoreError}
 */
export function isCoreError(error) {
  return error instanceof Error && "code" in error && typeof error.code === "string";
}

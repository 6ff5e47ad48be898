/**
 * A key's name, as in `KeyboardEvent.code`. A Latin letter goes by what is printed on the key, which
 * differs between layouts; anything else, Hangul included, goes by the key's position.
 * @param {KeyboardEvent} event
 */
export const keyName = ({ key, code }) => (/^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : code);

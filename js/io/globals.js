// The platform's codecs, which some hosts leave out.

const SOURCES = { TextDecoder: 'node:util', TextEncoder: 'node:util', DecompressionStream: 'node:stream/web' };

/**
 * @template {keyof typeof SOURCES} Name
 * @param {string} call
 * @param {Name} name
 */
export function requireGlobal(call, name) {
  const value = globalThis[name];
  if (value) return value;
  throw new Error(
    `${call}: this host has no global ${name}; set globalThis.${name} to a polyfill, or under Jest to the one in ` +
      SOURCES[name],
  );
}

import { byId } from './dom.js';

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * Puts a message beside a field, in the element `<id>-error`. An empty message clears it.
 * @param {string} id
 * @param {string} message
 */
export function setFieldError(id, message) {
  const field = byId(id);
  field.ariaInvalid = message ? 'true' : null;
  field.setAttribute('aria-describedby', `${id}-error`);
  byId(`${id}-error`).textContent = message;
}

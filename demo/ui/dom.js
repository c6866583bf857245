/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

/** @param {string} id Of an input, select or textarea. */
export const control = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} group */
export function checkedRadio(group) {
  return /** @type {HTMLInputElement} */ (document.querySelector(`input[name="${group}"]:checked`)).value;
}

/**
 * Strings among the children become text nodes, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 */
export function element(tag, properties = {}, ...children) {
  const created = Object.assign(document.createElement(tag), properties);
  created.append(...children);
  return /** @type {HTMLElementTagNameMap[Tag]} */ (created);
}

/**
 * Folds any number of requests into one call before the next paint.
 * @param {() => void} draw
 */
export function oncePerFrame(draw) {
  let pending = false;
  return () => {
    if (pending) return;
    pending = true;
    requestAnimationFrame(() => {
      pending = false;
      draw();
    });
  };
}

// For the few parts that change too fast or are too large for a template.

/**
 * Children that are strings stay text.
 *
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {...(Node | string)} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
export function svgElement(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

/**
 * Measuring forces a layout, so what measures waits until the frame's other changes have been made.
 *
 * @param {() => void} action
 * @returns {() => void} Has it run before the next paint, once.
 */
export function oncePerFrame(action) {
  let frame = 0;
  return () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(action);
  };
}

/** @param {Event} event What is in the field that it came from. */
export const fieldValue = ({ target }) => /** @type {HTMLInputElement} */ (target).value;

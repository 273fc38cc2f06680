/**
 * @template {HTMLElement} Type
 * @param {string} id
 * @param {new () => Type} type
 * @returns {Type}
 */
export function find(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no ${type.name} #${id}`);
  return found;
}

/** @param {string} id */
export const byId = (id) => find(id, HTMLElement);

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
 * @param {string} className
 * @param {Node | string} content
 * @param {(event: MouseEvent) => void} onClick
 */
export function button(className, content, onClick) {
  const made = element("button", { type: "button", class: className }, content);
  made.addEventListener("click", onClick);
  return made;
}

/**
 * Names a button that shows no words.
 *
 * @param {HTMLElement} control
 * @param {string} label
 */
export function relabel(control, label) {
  control.title = label;
  control.setAttribute("aria-label", label);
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
 * A decorative picture from one of the page's sprites.
 *
 * @param {string} id
 * @param {string} className
 * @param {string} viewBox
 */
export function picture(id, className, viewBox) {
  const svg = svgElement("svg", { class: className, viewBox, "aria-hidden": "true" });
  svg.append(svgElement("use", { href: `#${id}` }));
  return svg;
}

/** @param {string} name */
export const icon = (name) => picture(`icon-${name}`, "icon", "0 0 24 24");

/** @param {Record<string, () => unknown>} actions What each button does, by its id. */
export function listenToClicks(actions) {
  for (const [id, action] of Object.entries(actions)) {
    byId(id).addEventListener("click", () => action());
  }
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

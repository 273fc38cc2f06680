/**
 * The first half of a double click can put a button under the pointer: a queen to promote to, or
 * Start game. This keeps the second half from pressing it.
 */
export function ignoreStrayDoubleClicks() {
  /** @type {(EventTarget | null)[]} */
  let lastTwoPressed = [];
  const controlOf = (/** @type {Event} */ { target }) =>
    target instanceof Element ? target.closest("button, input, a") : null;

  document.addEventListener(
    "pointerdown",
    (event) => {
      lastTwoPressed = [...lastTwoPressed.slice(-1), controlOf(event)];
    },
    { capture: true },
  );
  document.addEventListener(
    "click",
    (event) => {
      const control = controlOf(event);
      if (event.detail !== 2 || control === null || control === lastTwoPressed[0]) return;
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );
}

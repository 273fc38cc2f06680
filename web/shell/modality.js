let pointing = false;

addEventListener("pointerdown", () => {
  pointing = true;
});
addEventListener("keydown", ({ key, target }) => {
  const asksOfBoard = key.length === 1 && /** @type {Element} */ (target).role === "gridcell";
  if (asksOfBoard || ["Tab", "Enter", " ", "Escape"].includes(key)) pointing = false;
});

/** A click leaves the focus on the board too, but that player's arrow keys are meant for the moves. */
export const isUsingPointer = () => pointing;

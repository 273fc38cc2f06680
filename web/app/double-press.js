/** Safari does not count taps, so two that are this near, in milliseconds and pixels, are a pair. */
const PAIR = { time: 350, distance: 24 };

/** @param {Event} event */
const controlOf = ({ target }) =>
  target instanceof Element ? target.closest("button, a, [type=radio]") : null;

/**
 * The second half of a double press does nothing, nor does Enter held down. It would act twice, or
 * press whatever the first half has put there: a queen to promote to, or Discard. A control that
 * is meant to be pressed in a run has `data-repeats`.
 */
export function ignoreSecondPresses() {
  /** @type {{ click: MouseEvent, control: Element | null } | null} */
  let last = null;
  let isTouch = false;

  /** @param {MouseEvent} click */
  const isSecondTap = (click) =>
    isTouch &&
    click.detail > 0 &&
    last?.control &&
    click.timeStamp - last.click.timeStamp < PAIR.time &&
    Math.hypot(click.x - last.click.x, click.y - last.click.y) < PAIR.distance;

  /** @param {Event} event */
  const ignore = (event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  const early = { capture: true };
  addEventListener(
    "pointerdown",
    ({ pointerType }) => {
      isTouch = pointerType === "touch";
    },
    early,
  );
  addEventListener(
    "click",
    (click) => {
      const control = controlOf(click);
      const isRun = control?.matches("[data-repeats]") && control === last?.control;
      if (control && !isRun && (click.detail === 2 || isSecondTap(click))) ignore(click);
      else last = { click, control };
    },
    early,
  );
  addEventListener(
    "keydown",
    (key) => {
      const isHeld = key.repeat && key.key === "Enter";
      if (isHeld && controlOf(key)?.matches(":not([data-repeats])")) key.preventDefault();
    },
    early,
  );
}

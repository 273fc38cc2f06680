import { redraw } from "./redraw.js";

// The style sheets use the same sizes.
const roomy = matchMedia("(min-width: 44rem) and (min-height: 37.5rem)");
roomy.addEventListener("change", redraw);

/** Whether the window is a phone's, either way up. */
export const isCompact = () => !roomy.matches;

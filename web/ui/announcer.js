import { liveRegion } from "./live-region.js";

/** Says something to screen readers. */
export const announce = liveRegion(document.body);

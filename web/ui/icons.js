import { html } from "lit-html";

/** Outlines on a grid of 24. */
const PATHS = {
  undo: "M8 5 3.5 9.5 8 14M4 9.5h11a5 5 0 0 1 0 10h-4",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  again: "M19.5 13A7.6 7.6 0 1 1 18 7.5M19 3.5V8h-4.5",
  next: "M4 12h15M13 6l6 6-6 6",
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  status: "M6 20v-7M12 20V4M18 20V9",
  draw: "M5 9h14M5 15h14",
  resign: "M5.5 21V4H19l-3 4.5 3 4.5H5.5",
  new: "M12 5v14M5 12h14",
  close: "M6 6l12 12M18 6 6 18",
  send: "M19 6v5a3 3 0 0 1-3 3H5M9 10l-4 4 4 4",
  prompt: "m5 7 5 5-5 5M13 17h6",
  first: "M6 6v12M18 6l-7 6 7 6",
  previous: "m15 6-7 6 7 6",
  forward: "m9 6 7 6-7 6",
  last: "M18 6v12M6 6l7 6-7 6",
  pause: "M9 6v12M15 6v12",
  play: "M8 5.5v13L18.5 12z",
  share: "M12 15V4M8 7.5l4-4 4 4M5 12v8h14v-8",
  analyse: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5 20 20",
  link: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  remove: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
  export: "M12 4v11M8 11.5l4 4 4-4M5 20h14",
  review: "M4 4v16h16M7.5 14l3.5-5 3.5 4L20 6",
  coach: "M4 5h16v11h-9l-4 4v-4H4zM12 8v2.5M12 13h.1",
  bookmark: "M6.5 4h11v16L12 16l-5.5 4z",
  end: "M6 6h12v12H6z",
  more: "M5 11.5a.5.5 0 1 0 .1 0M12 11.5a.5.5 0 1 0 .1 0M19 11.5a.5.5 0 1 0 .1 0",
  tick: "m5 12.5 4.5 4.5L19 7.5",
  pawn: "M12 3a3.2 3.2 0 1 0 .1 0M8.5 10h7M10.3 10c0 3.5-1 5.5-3.3 7.5V21h10v-3.5c-2.3-2-3.3-4-3.3-7.5",
  train: "M12 3a9 9 0 1 0 .1 0M12 7.5a4.5 4.5 0 1 0 .1 0M12 12h.1",
  games: "M4 5h4v4H4zM4 14h4v4H4zM12 7h8M12 16h8",
  settings: "M4 7h9M19 7h1M4 17h1M11 17h9M16 4.5a2.5 2.5 0 1 0 .1 0M8 14.5a2.5 2.5 0 1 0 .1 0",
  sound: "M3.5 9.5v5H7l4.5 4v-13L7 9.5zM15 9.5a4 4 0 0 1 0 5M18 6.5a8.5 8.5 0 0 1 0 11",
};

/** @typedef {keyof typeof PATHS | `M${string}`} Icon A name, or a screen's own outline. */

/** @param {Icon} name */
export const icon = (name) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${Object(PATHS)[name] ?? name} /></svg>`;

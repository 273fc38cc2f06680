/** Those that say what a board shows. `lang` is HTML's own, and only the style sheet reads `fit`. */
export const ATTRIBUTES = "mode fen src rules orientation rating level prompt theme".split(" ");

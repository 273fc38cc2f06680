/** lichess's Win%. */
export const chanceOf = (cp) =>
  100 / (1 + Math.exp(-0.00368208 * Math.max(-1000, Math.min(cp, 1000))));

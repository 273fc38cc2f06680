/** @import { Review } from "../../api/malpan.js" */
/** @import { ReviewedGame } from "../../services/review/reviewed-game.js" */

import { SIDES } from "../../services/base/sides.js";
import { t } from "../../services/i18n/catalogue.js";
import { button, element } from "../../ui/dom.js";
import { entryOf } from "../../services/storage/record.js";
import { playersOf } from "../../services/storage/titles.js";
import { JUDGEMENTS } from "../../services/games/glyphs.js";

/** @param {number | null} accuracy */
export const percentOf = (accuracy) => (accuracy === null ? "–" : `${Math.round(accuracy)}%`);

/**
 * Each side's accuracy and errors, and the key moments.
 *
 * @param {ReviewedGame} game
 * @param {Review} review
 * @param {(ply: number) => void} goTo
 */
export function summaryOf(game, review, goTo) {
  const headings = JUDGEMENTS.map((judgement) =>
    element("th", { scope: "col", "data-judgement": judgement }, t(`${judgement}Count`)),
  );
  const rows = SIDES.map((side) => {
    const marks = game.errors([side]).map((place) => review.moves[place].judgement);
    const counts = JUDGEMENTS.map((judgement) => marks.filter((each) => each === judgement).length);
    const cells = [percentOf(review.accuracy[side]), ...counts.map(String)];
    const name = element("th", { scope: "row" }, t(side));
    return element("tr", {}, name, ...cells.map((cell) => element("td", {}, cell)));
  });
  const accuracy = element("th", { scope: "col" }, t("accuracy"));
  const players = element("caption", {}, playersOf(entryOf(game.record)));
  const head = element("tr", {}, element("td"), accuracy, ...headings);

  const moments = review.keyMoments.map((place) => {
    const moment = button("chip", game.nameAt(place), () => goTo(place + 1));
    moment.dataset.judgement = review.moves[place].judgement ?? "mistake";
    return moment;
  });
  const label = element("span", {}, t(moments.length > 0 ? "keyMoments" : "noKeyMoments"));
  return [
    element("table", {}, players, head, ...rows),
    element("p", { class: "chips" }, label, ...moments),
  ];
}

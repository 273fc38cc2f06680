/** @import { Side, Snapshot } from "../lib/malpan.js" */
import { piecePicture } from "../board/sprite.js";
import { t } from "../i18n/i18n.js";
import { byId, element } from "../shell/dom.js";

/** @type {Record<Side, Side>} */
export const OTHER_SIDE = { white: "black", black: "white" };

/**
 * The strips on either side of the board: name, captured pieces and score.
 *
 * @param {Snapshot} snapshot
 * @param {Side} bottom
 */
export function showPlayers(snapshot, bottom) {
  showPlayer(byId("near-player"), snapshot, bottom);
  showPlayer(byId("far-player"), snapshot, OTHER_SIDE[bottom]);
}

/**
 * @param {Snapshot} snapshot
 * @param {Side} side
 */
function nameOf({ computer }, side) {
  if (!computer) return t(side);
  return side === computer.side ? t("computerAt", { level: computer.level }) : t("you");
}

/**
 * @param {HTMLElement} strip
 * @param {Snapshot} snapshot
 * @param {Side} side
 */
function showPlayer(strip, snapshot, side) {
  const toMove = snapshot.phase === "playing" && snapshot.turn === side;
  strip.dataset.side = side;
  strip.classList.toggle("to-move", toMove);
  strip.classList.toggle("leading", snapshot.leader === side);

  const kinds = snapshot.captured[side];
  const captured = element("span", { class: "captured" });
  if (kinds.length > 0) {
    captured.setAttribute("role", "img");
    captured.setAttribute(
      "aria-label",
      t("captured", { pieces: kinds.map((kind) => t(kind)).join(", ") }),
    );
    captured.append(...kinds.map((kind) => piecePicture({ side: OTHER_SIDE[side], kind })));
  }
  strip.replaceChildren(
    element("span", { class: "name" }, nameOf(snapshot, side)),
    element("span", { class: "unseen" }, toMove ? t("toMove") : ""),
    captured,
    element("span", { class: "score-label" }, t("score")),
    element("span", { class: "score" }, String(snapshot.score[side])),
  );
}

/** @import { Malpan, Review } from "../../api/malpan.js" */
/** @import { ReviewedGame } from "../../services/review/reviewed-game.js" */
import { t } from "../../services/i18n/catalogue.js";
import { button, element } from "../../ui/dom.js";
import { scoreOf } from "../../services/games/glyphs.js";
import { moveOf } from "../../services/games/line.js";
import { givesAnswerAway, hasRefutation } from "../../services/review/verdict.js";

/**
 * What the review says of one move. The better move is kept back until it is asked for.
 *
 * @param {Malpan} malpan
 * @param {{ game: ReviewedGame, review: Review, place: number, revealed: boolean }} subject
 * @param {{ retry: () => void, showLine: (proof: boolean) => void }} actions
 */
export function cardOfMove(malpan, { game, review, place, revealed }, { retry, showLine }) {
  const { move, best, judgement, reason, score } = review.moves[place];
  const verdict = judgement ?? (move === best ? "bestMove" : "fairMove");
  const heading = element(
    "h2",
    judgement ? { "data-judgement": judgement } : {},
    `${game.nameAt(place)} · ${t(verdict)} `,
    element("small", {}, "mate" in score && score.mate === 0 ? "" : scoreOf(score)),
  );
  if (!judgement) return { heading, text: "", buttons: [] };

  const { san } = moveOf(malpan, game.tree.position(game.ids[place]), best);
  const missed = givesAnswerAway(reason);
  const sentences = [
    reason && (revealed || !missed) && reason.text,
    revealed && !missed && t("bestWas", { best: san }),
    !revealed &&
      (missed || !reason) &&
      t(reason?.kind === "missed-mate" ? "mateMissed" : "betterExists"),
  ];
  return {
    heading,
    text: sentences.filter(Boolean).join(" "),
    buttons: [
      button("chip main", t("retry"), retry),
      ...(hasRefutation(reason) ? [button("chip", t("showWhy"), () => showLine(true))] : []),
      button("chip", t("showBest"), () => showLine(false)),
    ],
  };
}

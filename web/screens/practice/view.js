/** @import { Rest } from "./rest.js" */
import { html, nothing } from "lit-html";
import { action } from "../../components/actions/actions.js";
import { mistakeKinds, stepsToCards } from "../../components/deck/deck.js";
import { exerciseTable, loadingWord, onExerciseKey } from "../../components/exercise/view.js";
import { emptyState, page } from "../../components/page/page.js";
import { addressOf } from "../../services/base/address.js";
import { t as cardWords } from "../../services/cards/words.js";
import { PracticeController } from "./controller.js";
import { wordsOfRest } from "./rest.js";
import { t } from "./words.js";
import "./style.css";

export const Controller = PracticeController;

export const title = () => t("practice");

/** @type {(controller: PracticeController, event: KeyboardEvent) => void} */
export const onKey = ({ exercise }, event) => onExerciseKey(exercise, event);

/**
 * @param {PracticeController} controller
 * @param {Exclude<Rest, "loading">} rest
 */
function waysOn(controller, rest) {
  /** @type {(tone: string, label: string, address: string | null) => unknown} */
  const link = (tone, label, address) => html`<a class=${tone} href=${address}>${label}</a>`;
  /** @type {(tone: string, label: string, act: () => unknown) => unknown} */
  const button = (tone, label, act) =>
    html`<button type="button" class=${tone} @click=${act}>${label}</button>`;
  const play = link("primary", cardWords("stepPlay"), addressOf("play"));
  const puzzles = link("plain", t("solvePuzzles"), addressOf("puzzles"));
  const restart = () => controller.restart();
  return {
    offline: button("primary", t("tryAgain"), () => controller.resume()),
    unmarked: link("primary", t("backToReview"), controller.review),
    empty: [play, puzzles, link("plain", t("myGames"), addressOf("library"))],
    skipped: button("primary", t("practiseSkipped"), restart),
    done: [play, puzzles, button("plain", t("practiseAhead"), restart)],
  }[rest];
}

/** @param {PracticeController} controller */
function restContent(controller) {
  const { rest, cards } = controller;
  if (rest === "loading") return loadingWord();
  const [heading, text] = wordsOfRest(rest, cards);
  const picture = rest === "done" ? "tick" : "train";
  const kinds = cards.length > 0 ? mistakeKinds(cards) : null;
  const more = rest === "empty" ? stepsToCards() : kinds;
  return html`<div class="rest">
    ${emptyState({ picture, heading, text, buttons: waysOn(controller, rest) })}
    ${more ? html`<div class="card">${more}</div>` : nothing}
  </div>`;
}

/** @param {PracticeController} controller */
export function view(controller) {
  const { exercise, review, origin, cards, left, isLastRetry } = controller;
  if (!exercise)
    return page({ name: "practice", title: title(), content: restContent(controller) });
  const label = isLastRetry && t(review ? "backToReview" : "finishCards");
  return exerciseTable(exercise, {
    name: "practice",
    title: title(),
    heading: review ? t("retryTitle") : title(),
    count: t("left", { count: left }),
    back: origin ?? undefined,
    saying: controller.saying(),
    aside: cards.length > 0 && mistakeKinds(cards),
    after: [
      action("discard", t("discard"), "remove", () => controller.discard(), {
        disabled: !controller.card,
      }),
    ],
    position: { changes: { flip: { act: () => controller.flip() } } },
    next: { act: () => controller.next(), label },
  });
}

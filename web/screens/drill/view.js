import { html, nothing } from "lit-html";
import { exerciseTable, onExerciseKey, waitingPage } from "../../components/exercise/view.js";
import { t as exerciseWords } from "../../components/exercise/words.js";
import { emptyState, page } from "../../components/page/page.js";
import { addressOf } from "../../services/base/address.js";
import { DrillController } from "./controller.js";
import { t } from "./words.js";
import "./style.css";

export const Controller = DrillController;

export const title = () => t("drill");

/** @type {(controller: DrillController, event: KeyboardEvent) => void} */
export const onKey = ({ drill }, event) => onExerciseKey(drill?.exercise ?? null, event);

/** @param {DrillController} controller */
function restPage(controller) {
  const { heading, text, isEmpty, hasUnseen } = controller.rest;
  /** @type {(id: string, tone: string, label: string, act: () => unknown) => unknown} */
  const button = (id, tone, label, act) =>
    html`<button type="button" id=${id} class=${tone} @click=${act}>${label}</button>`;
  const address = addressOf("repertoire", { side: controller.side });
  const buttons = [
    hasUnseen
      ? button("learn-line", "primary", t("learnLine"), () => controller.learnAnother())
      : nothing,
    isEmpty
      ? nothing
      : button("drill-ahead", "plain", t("drillAhead"), () => controller.drillAhead()),
    html`<a class=${hasUnseen ? "plain" : "primary"} href=${address}>${t("toRepertoire")}</a>`,
  ];
  const content = emptyState({ picture: isEmpty ? "train" : "tick", heading, text, buttons });
  return page({ name: "drill", title: title(), content });
}

/** @param {DrillController} controller */
function wayBack({ isForToday, side }) {
  if (isForToday) return { label: exerciseWords("backToToday"), address: addressOf("today") };
  return side
    ? { label: t("toRepertoire"), address: addressOf("repertoire", { side }) }
    : undefined;
}

/** @param {DrillController} controller */
export function view(controller) {
  const { drill, round, hasFailed, left } = controller;
  const retry = hasFailed ? () => controller.load() : null;
  if (!round) return waitingPage({ name: "drill", title: title(), retry });
  if (!drill) return restPage(controller);
  const { exercise, story } = drill;
  return exerciseTable(exercise, {
    name: "drill",
    title: title(),
    heading: story.opening || title(),
    count: left > 0 ? t("due", { count: left }) : "",
    back: wayBack(controller),
    saying: controller.saying(),
    board: drill.board(),
    aside: html`<p id="moves-so-far">${story.moves}</p>`,
    position: {
      fen: drill.lastFen,
      line: { rules: "standard", moves: drill.line.moves },
      ply: drill.line.moves.length,
      changes: { playFromHere: { act: () => controller.playOn() } },
    },
    next: { act: () => controller.next(), label: t(exercise.isOver ? "nextLine" : "skipLine") },
  });
}

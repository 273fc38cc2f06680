/** @import { Plan } from "../../services/storage/profile.js" */
/** @import { Step } from "../../services/today/standing.js" */
import { html, nothing } from "lit-html";
import { page } from "../../components/page/page.js";
import { startButtons } from "../../components/today/today.js";
import { addressOf } from "../../services/base/address.js";
import { stageBeforeTraining } from "../../services/lessons/lessons.js";
import { isTheme } from "../../services/puzzles/themes.js";
import { t as puzzleWords } from "../../services/puzzles/words.js";
import { isKingCapture } from "../../services/today/standing.js";
import { t } from "../../services/today/words.js";
import { icon } from "../../ui/icons.js";
import { calendar } from "./calendar-view.js";
import { TodayController } from "./controller.js";
import "./style.css";

export const Controller = TodayController;

export const title = () => t("today");

/** @type {(step: Step, plan: Plan) => string} */
function labelOf({ name, total }, plan) {
  const { theme, opponent, clock } = plan;
  if (name === "cards") return t("cardsStep", { count: total });
  if (name === "lines") return t("linesStep", { count: total });
  if (name === "game" && isKingCapture(plan)) return t("kingCaptureStep", { level: opponent });
  if (name === "game")
    return t("gameStep", { name: t("character", { name: opponent }), clock: clock || "none" });
  return t("puzzlesStep", { count: total, theme: puzzleWords(isTheme(theme) ? theme : "mixed") });
}

/** @param {Step} step */
function outcomeOf({ name, done, right, isOver, game }) {
  if (done === 0) return isOver ? t("skipped") : "";
  if (name !== "game") return t("rightOf", { right, done });
  return t("gameResult", {
    fortune: right ? "won" : game?.result === "1/2-1/2" ? "drawn" : "lost",
  });
}

/** @type {(controller: TodayController, plan: Plan, step: Step) => unknown} */
function stepRow(controller, plan, step) {
  const { name, isOver, done, game, address } = step;
  const isNext = step === controller.today.next;
  const go = html`<a id="go-${name}" class=${isNext ? "primary" : "plain"} href=${address} aria-describedby="step-${name}">${t(done > 0 || game ? "goOn" : "begin")}</a>`;
  const skip = html`<button type="button" id="skip-${name}" class="quiet" aria-describedby="step-${name}" @click=${() => controller.skip(name)}>${t("skipStep")}</button>`;
  const review =
    game && done > 0
      ? html`<a class="plain" href=${addressOf("review", { id: game.id })}>${t("review")}</a>`
      : nothing;
  return html`<li class=${isOver && done > 0 ? "done" : nothing}>
    ${icon(isOver && done > 0 ? "tick" : name === "game" ? "pawn" : "train")}
    <p><b id="step-${name}">${labelOf(step, plan)}</b> <span class="muted">${outcomeOf(step)}</span></p>
    <p class="chips">${isOver ? review : [skip, go]}</p>
  </li>`;
}

/** @param {TodayController} controller */
function planCard(controller) {
  const { today } = controller;
  const { plan, steps, isDone } = today;
  if (!plan || steps.length === 0) {
    const id = stageBeforeTraining(today.progress);
    const lessons = html`<section id="lessons-first" class="card">
      <p>${t("lessonsFirst")}</p>
      <p class="chips"><a class="primary" href=${addressOf("learn", { id })}>${t("goOnLearning")}</a></p>
    </section>`;
    return html`${id ? lessons : nothing}<section id="plan" class="card" aria-labelledby="plan-title">
      <h2 id="plan-title">${t("howLong")}</h2>
      <p class="muted">${t("todayText")}</p>
      <p class="chips">${startButtons(today, !id)}</p>
    </section>`;
  }
  return html`<section id="plan" class="card" aria-labelledby="plan-title">
    <h2 id="plan-title">${isDone ? t("allDone") : t("planOf", { minutes: plan.minutes })}</h2>
    <ol>${steps.map((step) => stepRow(controller, plan, step))}</ol>
    <h3>${t(isDone ? "trainMore" : "startAgain")}</h3>
    <p class="chips">${startButtons(today, false)}</p>
  </section>`;
}

/** @param {TodayController} controller */
export function view(controller) {
  const tools = html`<a class="plain" href=${addressOf("train")}>${icon("previous")}${t("train")}</a>`;
  const content = html`<div class="columns">${planCard(controller)}${calendar(controller)}</div>`;
  return page({ name: "today", title: title(), tools, content });
}

/** @import { Icon } from "../../ui/icons.js" */
import { html, nothing } from "lit-html";
import { mistakeKinds } from "../../components/deck/deck.js";
import { page } from "../../components/page/page.js";
import { ratingLine, themeList } from "../../components/puzzle/standing.js";
import { stepList } from "../../components/step-list/step-list.js";
import { startButtons } from "../../components/today/today.js";
import { addressOf } from "../../services/base/address.js";
import { SIDES } from "../../services/base/sides.js";
import { describeWait } from "../../services/cards/overview.js";
import { t as cardWords } from "../../services/cards/words.js";
import { ENDGAMES, endgameSteps, nextEndgame } from "../../services/endgames/endgames.js";
import { t as endgameWords } from "../../services/endgames/words.js";
import { FIRST_GAME, lessonSteps, PATH } from "../../services/lessons/lessons.js";
import { t as lessonWords } from "../../services/lessons/words.js";
import { idOfRun } from "../../services/puzzles/runs.js";
import { THEME_GROUPS } from "../../services/puzzles/themes.js";
import { t as puzzleWords } from "../../services/puzzles/words.js";
import { hasFallenDue, isUnseen } from "../../services/repertoire/cards.js";
import { titleOf } from "../../services/sets/words.js";
import { progressOf } from "../../services/storage/homework.js";
import { t as todayWords } from "../../services/today/words.js";
import { icon } from "../../ui/icons.js";
import { TrainController } from "./controller.js";
import { t } from "./words.js";
import "./style.css";

export const Controller = TrainController;

export const title = () => t("train");

const BOOK =
  "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13";

const BOLT = "M13.5 3 5 13.5h6L10.5 21 19 10.5h-6z";
const SUN =
  "M12 8a4 4 0 1 0 .1 0M12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5.3 5.3l1.4 1.4M17.3 17.3l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4";
const BRANCH =
  "M12 21v-7M12 14c0-4-6-3-6-9M12 14c0-4 6-3 6-9M3.5 7.5 6 4.5l2.5 3M15.5 7.5l2.5-3 2.5 3";
const SHEET = "M6 3.5h12v17H6zM9 8.5l1.5 1.5 3-3M9 13.5h6M9 17h6";
const CROWN = "M4 8l4.5 4L12 5l3.5 7L20 8l-1.5 11h-13z";

/** @type {(label: string, address: string, isAdvised: boolean) => unknown} */
const link = (label, address, isAdvised) =>
  html`<a class=${isAdvised ? "primary" : "plain"} href=${address}>${label}</a>`;

/**
 * One way to train.
 *
 * @param {object} parts
 * @param {string} parts.screen
 * @param {Icon} parts.picture
 * @param {string} parts.heading
 * @param {string} parts.text
 * @param {unknown} [parts.standing]
 * @param {unknown} [parts.links]
 * @param {unknown} [parts.detail]
 */
function card({ screen, picture, heading, text, standing, links, detail }) {
  return html`<section class="card" id="train-${screen}" aria-label=${heading}>
    <h2>${icon(picture)}<a href=${addressOf(screen)}>${heading}</a></h2>
    <p class="muted">${text}</p>
    ${standing}
    <p class="chips">${links}</p>
    ${detail}
  </section>`;
}

/** @param {TrainController} controller */
function practiceCard({ deck }) {
  const picture = /** @type {const} */ ("train");
  const about = {
    screen: "practice",
    picture,
    heading: t("practice"),
    text: t("practiceText"),
  };
  if (!deck) return card(about);
  const { due, cards } = deck;
  const play = link(cardWords("stepPlay"), addressOf("play"), false);
  if (cards.length === 0) return card({ ...about, text: t("noCardsYet"), links: play });

  const standing = due
    ? html`<p><b>${t("dueNow", { count: due })}</b></p>`
    : html`<p><b>${cardWords("nothingDue")}</b><br>${describeWait(cards)}</p>`;
  const practise = link(t(due ? "practiseNow" : "openPractice"), addressOf("practice"), due > 0);
  const links = [due ? nothing : play, practise];
  return card({ ...about, standing, links, detail: mistakeKinds(cards) });
}

/**
 * A long list would push the other cards out of sight, and put dozens of stops in the way of Tab.
 *
 * @param {string} summary
 * @param {unknown} list
 */
const folded = (summary, list) => html`<details><summary>${summary}</summary>${list}</details>`;

/** @type {(counts: string, share: number) => unknown} */
const meter = (counts, share) =>
  html`<p><b>${counts}</b><span class="meter" .style=${`--share: ${share}`}></span></p>`;

/** @param {TrainController} controller */
function puzzlesCard({ progress, advice }) {
  const { rating } = progress;
  const runs = /** @type {const} */ (["streak", "timed"]).map((id) => {
    const [name, best] = [puzzleWords(id), progress.best(idOfRun(id))];
    return link(best > 0 ? t("withBest", { name, best }) : name, addressOf("run", { id }), false);
  });
  const groups = /** @type {(keyof typeof THEME_GROUPS)[]} */ (Object.keys(THEME_GROUPS));
  const themes = groups.map(
    (group) =>
      html`<h3 class="themes">${puzzleWords(group)}</h3>${themeList(rating, THEME_GROUPS[group])}`,
  );
  const weakest = link(puzzleWords("weakest"), addressOf("puzzles", { theme: "weakest" }), false);
  return card({
    screen: "puzzles",
    picture: BOLT,
    heading: puzzleWords("puzzles"),
    text: t("puzzlesText"),
    standing: ratingLine(rating),
    links: [
      link(t("solvePuzzles"), addressOf("puzzles"), advice === "puzzles"),
      rating.isProvisional ? nothing : weakest,
      runs,
    ],
    detail: folded(t("byTheme"), themes),
  });
}

/** @param {TrainController} controller */
function repertoireCard({ openings }) {
  const cards = openings ?? [];
  const [due, unseen] = [hasFallenDue, isUnseen].map((is) => cards.filter(is).length);
  const known = cards.length - unseen;
  const drill = link(t("drillOpenings"), addressOf("drill"), due > 0);
  const sides = SIDES.map((side) =>
    link(t("forSide", { side }), addressOf("repertoire", { side }), false),
  );
  return card({
    screen: "repertoire",
    picture: BRANCH,
    heading: t("repertoire"),
    text: t("repertoireText"),
    standing:
      cards.length > 0
        ? meter(t("openingsLearnt", { known, total: cards.length, due }), known / cards.length)
        : nothing,
    links: [cards.length > 0 ? drill : nothing, sides],
  });
}

/** @param {TrainController} controller */
function lessonsCard({ lessons: { done, next }, progress, advice }) {
  let links = link(lessonWords("playEasiest"), FIRST_GAME, false);
  if (next) {
    const lesson = lessonWords(`${next}Lesson`);
    const label = done > 0 ? t("continueLessons", { lesson }) : t("startLessons");
    links = link(label, addressOf("learn", { id: next }), advice === "learn");
  }
  return card({
    screen: "learn",
    picture: BOOK,
    heading: lessonWords("howToPlay"),
    text: t("learnText"),
    standing: meter(t("stagesDone", { done, total: PATH.length }), done / PATH.length),
    links,
    detail: folded(t("allStages"), stepList(lessonWords("lessons"), lessonSteps(progress))),
  });
}

/** @param {TrainController} controller */
function endgamesCard({ progress }) {
  const steps = endgameSteps(progress);
  const [done, total] = [steps.filter(({ isDone }) => isDone).length, ENDGAMES.length];
  const id = nextEndgame(progress) ?? ENDGAMES[0];
  const label = t("playEndgame", { name: endgameWords(`${id}-title`) });
  const heading = endgameWords("endgames");
  return card({
    screen: "endgames",
    picture: CROWN,
    heading,
    text: t("endgamesText"),
    standing: meter(t("endgamesDone", { done, total }), done / total),
    links: link(label, addressOf("endgames", { id }), false),
    detail: folded(t("allEndgames"), stepList(heading, steps)),
  });
}

/** @param {TrainController} controller */
function todayCard({ today, advice }) {
  const { steps, next, isDone } = today;
  const done = steps.filter(({ isOver }) => isOver).length;
  const summary = link(todayWords("seeSummary"), addressOf("today"), false);
  const goOn = next && link(todayWords("goOn"), addressOf("today"), true);
  const counts = todayWords("stepsDone", { done, total: steps.length });
  return card({
    screen: "today",
    picture: SUN,
    heading: todayWords("today"),
    text: todayWords(isDone ? "allDone" : "todayText"),
    standing: next && meter(counts, done / steps.length),
    links: isDone ? summary : (goOn ?? startButtons(today, advice !== "learn")),
  });
}

/** @param {TrainController} controller */
function setsCard({ homework }) {
  const counts = homework && { title: titleOf(homework), ...progressOf(homework) };
  const goOn =
    homework && link(t("continueHomework"), addressOf("solve", { id: homework.id }), true);
  return card({
    screen: "sets",
    picture: SHEET,
    heading: t("sets"),
    text: t("setsText"),
    standing: counts && meter(t("homeworkDone", counts), counts.done / counts.total),
    links: [goOn, link(t("openSets"), addressOf("sets"), false)],
  });
}

const CARDS = {
  today: todayCard,
  puzzles: puzzlesCard,
  practice: practiceCard,
  repertoire: repertoireCard,
  learn: lessonsCard,
  endgames: endgamesCard,
  sets: setsCard,
};

/** @param {TrainController} controller */
export function view(controller) {
  const cards = controller.order.map((name) => CARDS[name](controller));
  const content = html`<div class="ways">${cards}</div>`;
  return page({ name: "train", title: title(), content });
}

/** @import { Icon } from "../../ui/icons.js" */
import { html, nothing } from "lit-html";
import { mistakeKinds, stepsToCards } from "../../components/deck/deck.js";
import { lessonList } from "../../components/lesson-list/lesson-list.js";
import { page } from "../../components/page/page.js";
import { addressOf } from "../../services/base/address.js";
import { whenOf } from "../../services/cards/overview.js";
import { t as cardWords } from "../../services/cards/words.js";
import { FIRST_GAME, LESSONS } from "../../services/lessons/lessons.js";
import { t as lessonWords } from "../../services/lessons/words.js";
import { icon } from "../../ui/icons.js";
import { TrainController } from "./controller.js";
import { t } from "./words.js";
import "./style.css";

export const Controller = TrainController;

export const title = () => t("train");

const BOOK =
  "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13";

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
    <div class="lead">
      <h2>${icon(picture)}<a href=${addressOf(screen)}>${heading}</a></h2>
      <p class="muted">${text}</p>
      ${standing}
      <p class="chips">${links}</p>
    </div>
    <div class="detail">${detail}</div>
  </section>`;
}

/** @param {TrainController} controller */
function practiceCard({ deck, advice }) {
  const picture = /** @type {const} */ ("train");
  const about = {
    screen: "practice",
    picture,
    heading: t("practice"),
    text: t("practiceText"),
  };
  if (!deck) return card(about);
  const { due, cards } = deck;
  const play = link(cardWords("stepPlay"), addressOf("play"), advice === "play");
  if (cards.length === 0) {
    return card({ ...about, text: t("noCardsYet"), links: play, detail: stepsToCards() });
  }

  const standing = due
    ? html`<p><b>${t("dueNow", { count: due })}</b></p>`
    : html`<p><b>${cardWords("nothingDue")}</b><br>${cardWords("nextDue", { when: whenOf(cards[0].schedule.due) })}</p>`;
  const practise = link(t(due ? "practiseNow" : "openPractice"), addressOf("practice"), due > 0);
  const links = [due ? nothing : play, practise];
  return card({ ...about, standing, links, detail: mistakeKinds(cards) });
}

/** @param {TrainController} controller */
function lessonsCard({ lessons: { done, next }, advice }) {
  const counts = lessonWords("lessonsDone", { done: done.length, total: LESSONS.length });
  const standing = html`<p>
    <b>${counts}</b>
    <span class="meter" .style=${`--share: ${done.length / LESSONS.length}`}></span>
  </p>`;
  let links = link(lessonWords("playEasiest"), FIRST_GAME, false);
  if (next) {
    const lesson = lessonWords(`${next.name}Lesson`);
    const label = done.length > 0 ? t("continueLessons", { lesson }) : t("startLessons");
    links = link(label, addressOf("learn", { id: next.name }), advice === "learn");
  }
  const [heading, text] = [lessonWords("howToPlay"), t("learnText")];
  const detail = lessonList(done);
  return card({ screen: "learn", picture: BOOK, heading, text, standing, links, detail });
}

/** @param {TrainController} controller */
export function view(controller) {
  const cards = [practiceCard(controller), lessonsCard(controller)];
  return page({ name: "train", title: title(), content: cards });
}

/** @import { Icon } from "../../ui/icons.js" */
/** @import { PlayController } from "./controller.js" */
/** @import { Choices, NewGame } from "./new-game.js" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { menuButton } from "../../components/actions/actions.js";
import { face } from "../../components/face/face.js";
import { addressOf } from "../../services/base/address.js";
import { RULES } from "../../services/base/rules.js";
import { FULL_ENGINE, opponentName } from "../../services/games/opponent.js";
import { withWords } from "../../services/i18n/catalogue.js";
import { entryOf } from "../../services/storage/record.js";
import { LEVELS } from "../../services/storage/settings.js";
import { titleOf } from "../../services/storage/titles.js";
import { options, radioCards } from "../../ui/choices.js";
import { fieldValue } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { isModified } from "../../ui/keys.js";
import { isCompact } from "../../ui/media.js";
import { warnOfMissingFile } from "../../ui/notice.js";
import { generalActions } from "./actions-view.js";
import { playBoard } from "./game-view.js";
import { turnings } from "./questions.js";
import { t } from "./words.js";

const CLOCKS = "1+0 2+1 3+0 3+2 5+0 5+3 10+0 10+5 15+10 30+0 90+30".split(" ");
const CUSTOM = "custom";

/** @type {[Choices["opponent"], "computer" | "person" | "byLink", Icon][]} */
const OPPONENTS = [
  ["computer", "computer", "M5 8h14v11H5zM12 8V4M9.5 12.5v1.5M14.5 12.5v1.5M2.5 12v3M21.5 12v3"],
  [
    "person",
    "person",
    "M9 5a3.2 3.2 0 1 0 .1 0M3 20c0-7 12-7 12 0M16 5.5a3 3 0 0 1 0 5.6M18 15c2 .7 3 2.3 3 5",
  ],
  ["friend", "byLink", "link"],
];

/**
 * @param {NewGame} newGame
 * @param {"rules" | "opponent"} name
 * @param {[string, unknown][]} faces Each value, with what shows it.
 */
function radios(newGame, name, faces) {
  /** @param {string} value */
  const onChoose = (value) => {
    newGame.choose({ [name]: value });
    if (name !== "rules") return;
    // On a phone, what a variant adds to the form is below the fold.
    queueMicrotask(() =>
      document.querySelector(".start-of-rules")?.scrollIntoView({ block: "nearest" }),
    );
  };
  const current = newGame.choices[name];
  return radioCards({ name, legend: t(name), current, onChoose }, faces);
}

/**
 * @param {string} id
 * @param {string} label
 * @param {string} chosen
 * @param {string[][]} choices Each value, with its words.
 * @param {(value: any) => void} choose
 */
function select(id, label, chosen, choices, choose) {
  return html`<select id=${id} aria-label=${label} title=${label} @change=${(/** @type {Event} */ event) => choose(fieldValue(event))}>${options(choices, chosen)}</select>`;
}

/**
 * @param {PlayController} play
 * @param {"chooseOpponent" | "showRating"} dialog
 */
const open = (play, dialog) =>
  withWords(import("./opponents-view.js")).then(
    (dialogs) => play.game.isOnShow && dialogs[dialog](play),
    warnOfMissingFile,
  );

/** @param {PlayController} play */
function opponentButton(play) {
  const computer = play.newGame.planned?.computer;
  if (!computer) return nothing;
  const name = computer.level === FULL_ENGINE ? t("fullEngine") : opponentName(computer);
  return html`<button type="button" id="choose-opponent" class="select" aria-haspopup="dialog" @click=${() => open(play, "chooseOpponent")}>
    ${face(computer)}<span class="unseen">${t("opponent")}: </span><span>${name}</span>
  </button>`;
}

/** @param {PlayController} play */
function ratingButton(play) {
  const { current, suggested } = play.game.rating;
  if (!current || !suggested) return nothing;
  return html`<button type="button" id="own-rating" class="suggestion" @click=${() => open(play, "showRating")}>${icon("status")}<span>
    <b>${t("ratingNow", { rating: `${current.rating} ± ${current.deviation}` })}</b>
    <small>${t("suggestedNext", { name: opponentName(suggested) })}</small>
  </span>${icon("forward")}</button>`;
}

/** @param {PlayController} play */
function terms(play) {
  const { newGame } = play;
  const { opponent, level, colour, turning, clock } = newGame.choices;
  const levels = LEVELS.map((each) => [`${each}`, t("level", { level: each })]);
  const colours = /** @type {const} */ (["white", "black", "random"]).map((each) => [
    each,
    t(each),
  ]);
  const times = [...new Set([...CLOCKS, clock])].filter(Boolean).map((time) => [time, time]);
  const clocks = [["", t("noClock")], ...times, [CUSTOM, t("customClock")]];
  /** @param {string} value */
  const chooseClock = (value) => {
    newGame.choose(value === CUSTOM ? {} : { clock: value });
    if (value === CUSTOM) play.askForClock();
  };
  const selects = [
    opponent === "computer" && !newGame.hasLevels && opponentButton(play),
    opponent === "computer" &&
      newGame.hasLevels &&
      select("level", t("levelChoice"), `${level}`, levels, (value) =>
        newGame.choose({ level: Number(value) }),
      ),
    opponent !== "person" &&
      select("colour", t("colourChoice"), colour, colours, (value) =>
        newGame.choose({ colour: value }),
      ),
    opponent === "person" &&
      select("turning", t("turning"), turning, Object.entries(turnings()), (value) =>
        newGame.choose({ turning: value }),
      ),
    opponent !== "friend" && select("time", t("clock"), clock, clocks, chooseClock),
  ];
  return html`<div class="terms">${selects.map((each) => each || nothing)}</div>`;
}

/** @param {NewGame} newGame What there is to say or choose of the start. */
function startView(newGame) {
  const { choices, fen, number, isNumberRefused } = newGame;
  const afresh = () => newGame.choose({ rules: choices.rules });
  const line = html`<p class="rules-line ${choices.rules === "standard" ? "usual" : ""}">${t(`${choices.rules}Line`)}</p>`;
  if (fen) {
    return html`<button type="button" id="usual-start" class="plain" @click=${afresh}>${t("usualStart")}</button>`;
  }
  if (number === null) return line;
  return html`<div class="start-number">
    ${line}
    <input
      id="start-number"
      inputmode="numeric"
      maxlength="3"
      autocomplete="off"
      aria-label=${t("startNumber")}
      aria-invalid=${isNumberRefused}
      .value=${live(number)}
      @input=${(/** @type {Event} */ event) => newGame.typeNumber(fieldValue(event))}
    >
    <button type="button" id="shuffle" class="plain" data-repeats @click=${afresh}>${t("shuffle")}</button>
  </div>`;
}

/**
 * @param {PlayController} play
 * @returns {{ href: string, picture: Icon, label: string, brief?: string, detail: string }[]} The most pressing first.
 */
function suggestionsOf({ suggestions: { games, due, isNewcomer } }) {
  const saved = games.map((record) => ({
    href: addressOf("play", { id: record.id }),
    picture: /** @type {Icon} */ (record.summary.playing ? "play" : "undo"),
    label: t(record.summary.playing ? "continueGame" : "backToGame"),
    brief: t(record.summary.playing ? "continue" : "lastGame"),
    detail: t("gameSoFar", {
      title: titleOf(entryOf(record)),
      moves: Math.ceil(record.summary.plies / 2),
    }),
  }));
  const today = {
    href: addressOf("today"),
    picture: /** @type {Icon} */ ("train"),
    label: t("today"),
    detail: t("due", { due }),
  };
  const lessons = {
    href: addressOf("learn"),
    picture: /** @type {Icon} */ ("pawn"),
    label: t("newToChess"),
    detail: t("lessonsDetail"),
  };
  if (!isNewcomer) return [...saved, today];
  return due > 0 ? [...saved, today, lessons] : [...saved, lessons, today];
}

/**
 * @param {ReturnType<typeof suggestionsOf>[number]} suggestion
 * @param {(click: MouseEvent) => void} onClick
 */
const suggestionView = ({ href, picture, label, detail }, onClick) =>
  html`<a class="suggestion" href=${href} @click=${onClick}>${icon(picture)}<span><b>${label}</b> <small>${detail}</small></span>${icon("forward")}</a>`;

/** @param {PlayController} play */
export function newGameParts(play) {
  const { newGame, game } = play;
  const { canBeginByMoving, bottom, choices } = newGame;
  const { isNewcomer } = play.suggestions;
  const compact = isCompact();
  const otherBegins = choices.opponent === "friend" ? "friendBegins" : "startToBegin";
  const suggestions = suggestionsOf(play);
  // A phone's first screen has room for one, above the board.
  const foremost = compact ? suggestions.shift() : undefined;
  /** @param {Event} event */
  const start = (event) => {
    event.preventDefault();
    game.input.start();
  };
  const startButton = html`<button form="new-game" class="primary start">${t("start")}</button>`;
  /** @param {MouseEvent} click On a link that this tab is about to follow. */
  const markPlace = (click) => {
    const { hash } = /** @type {HTMLAnchorElement} */ (click.currentTarget);
    if (!isModified(click) && !click.shiftKey) play.leaveFor(hash);
  };
  // On a phone, a banner can push the choice of rules out of sight.
  const note = choices.rules === "standard" ? isNewcomer && t("coachHelps") : t(choices.rules);
  const coachSign = html`<p class="coach-sign">${icon("coach")}<small>${t("coachSign")}</small></p>`;

  return {
    far: html`<header class="invitation">
      <div>
        <h2 id="new-game-title">${t("newGame")}</h2>
        <p id="how-to-begin">${t(canBeginByMoving ? "moveToBegin" : otherBegins)}</p>
        ${compact && note ? html`<small>${note}</small>` : nothing}
      </div>
      ${foremost && html`<a class="chip" href=${foremost.href} @click=${markPlace}>${foremost.brief ?? foremost.label}</a>`}
    </header>`,
    board: playBoard(game, { ...newGame.position, bottom, active: canBeginByMoving }),
    panel: html`<div class="welcome">
      <form id="new-game" aria-labelledby="new-game-title" novalidate @submit=${start}>
        ${radios(
          newGame,
          "opponent",
          OPPONENTS.map(([value, key, picture]) => [value, [icon(picture), t(key)]]),
        )}
        ${terms(play)}
        ${radios(
          newGame,
          "rules",
          RULES.map((rules) => [rules, t(rules)]),
        )}
        <div class="start-of-rules">${startView(newGame)}</div>
        ${compact ? nothing : startButton}
        ${newGame.planned?.rated && !compact ? html`<small>${t("ratedUnless")}</small>` : nothing}
      </form>
      <div class="suggestions">${ratingButton(play)}${suggestions.map((each) => suggestionView(each, markPlace))}${isNewcomer && !compact ? coachSign : nothing}</div>
    </div>`,
    controls:
      compact && html`<div class="actions">${startButton}${menuButton(generalActions(play))}</div>`,
  };
}

// What Play asks before it acts. Each question is withdrawn when the game that it is about is over.

/** @import { Snapshot } from "../../api/malpan.js" */
/** @import { Question, Ui } from "../../services/context.js" */
/** @import { Opponent } from "../../services/games/opponent.js" */
/** @import { NewGame } from "./new-game.js" */
import { withoutBackticks } from "../../services/base/engine-error.js";
import { OTHER_SIDE, SIDES } from "../../services/base/sides.js";
import { wordFor } from "../../services/games/opponent.js";
import { t } from "./words.js";

/** @typedef {(game: Snapshot) => Question} Wording Its answers are commands. */

/** @type {Record<"end" | "draw" | "resign", Wording>} */
export const QUESTIONS = {
  end: ({ score }) => ({
    title: t("endQuestion"),
    text: t("endDetail", score),
    answers: { end: t("endGame") },
  }),

  draw: ({ computer }) =>
    computer
      ? { title: t("offerQuestion"), text: t("offerDetail"), answers: { draw: t("offer") } }
      : { title: t("drawQuestion"), text: t("drawDetail"), answers: { draw: t("agree") } },

  resign({ computer, friend }) {
    if (computer || friend) {
      const text = t(friend ? "giveUpToFriend" : "giveUpDetail");
      return { title: t("giveUpQuestion"), text, answers: { resign: t("giveUp") } };
    }
    const answers = SIDES.map((side) => [`resign ${side}`, t("sideResigns", { side })]);
    const words = { title: t("resignQuestion"), text: t("resignDetail") };
    return { ...words, answers: Object.fromEntries(answers) };
  },
};

export const turnings = () => ({
  none: t("turnNothing"),
  board: t("turnBoard"),
  pieces: t("turnPieces"),
});

/**
 * The command for a game against another opponent, with the same side and times.
 *
 * @param {Snapshot} last
 * @param {Opponent | null} next
 */
export function nextGameCommand({ rules, computer, clock }, next) {
  if (!computer || !next) return null;
  const side = OTHER_SIDE[computer.side];
  const start = `start ${rules} vs ${wordFor(next)} as ${side}`;
  if (!clock) return start;
  const times = [clock.control[side], clock.control[computer.side]].map(
    ({ initial, increment }) => `${initial / 60_000}+${increment / 1000}`,
  );
  return `${start} clock ${[...new Set(times)].join("/")}`;
}

/**
 * @param {Ui} ui
 * @param {NewGame} newGame
 * @param {() => boolean} isChoosing
 */
export function askForClock(ui, newGame, isChoosing) {
  const { clock, opponent } = newGame.choices;
  const [ours, theirs = ""] = (clock || "10+5").split("/");
  const [[minutes, increment = ""], [oddsMinutes, oddsIncrement = ""]] = [ours, theirs].map(
    (time) => time.split("+"),
  );
  const figure = /** @type {const} */ ({ inputMode: "decimal", maxLength: 8 });
  const same = { ...figure, placeholder: t("sameTime") };
  const fields = {
    minutes: { label: t("minutes"), value: minutes, ...figure },
    increment: { label: t("increment"), value: increment, ...figure },
    oddsMinutes: { label: t("oddsMinutes", { opponent }), value: oddsMinutes, ...same },
    oddsIncrement: { label: t("oddsIncrement", { opponent }), value: oddsIncrement, ...same },
  };
  const form = { title: t("clock"), text: t("oddsDetail"), fields };
  ui.fillIn(
    () => (isChoosing() ? form : null),
    (typed) => {
      const first = `${typed.minutes}+${typed.increment || 0}`;
      const second = `${typed.oddsMinutes || typed.minutes}+${typed.oddsIncrement || typed.increment || 0}`;
      // Many keyboards have a comma for the decimal point.
      const times = (first === second ? first : `${first}/${second}`).replaceAll(",", ".");
      const refusal = newGame.refusalOfClock(times);
      if (!refusal) newGame.choose({ clock: times.replace(/\s/g, "") });
      return refusal ? withoutBackticks(refusal.message) : undefined;
    },
  );
}

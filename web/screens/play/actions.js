/** @import { Snapshot } from "../../api/malpan.js" */
/** @import { Settings } from "../../services/storage/settings.js" */

import { OTHER_SIDE } from "../../services/base/sides.js";
import { t } from "../../services/i18n/catalogue.js";
import { byId, find, listenToClicks, relabel } from "../../ui/dom.js";
import { ask } from "../../ui/question.js";
import { saveSetting, setting } from "../../services/storage/settings.js";

/**
 * The same times again, with the player's first.
 *
 * @param {Snapshot} snapshot
 */
function clockClause({ clock, computer }) {
  if (!clock || !computer) return "";
  const times = [OTHER_SIDE[computer.side], computer.side].map((side) => {
    const { initial, increment } = clock.control[side];
    return `${initial / 60_000}+${increment / 1000}`;
  });
  return ` clock ${[...new Set(times)].join("/")}`;
}

/**
 * The game's buttons. Those that change the game send the command that could have been typed.
 *
 * @param {object} screen
 * @param {() => Snapshot} screen.snapshot
 * @param {(command: string) => void} screen.send
 * @param {() => void} screen.chooseNewGame
 * @param {() => void} screen.sendLink
 * @param {() => void} screen.analyse
 * @param {() => void} screen.review
 * @param {() => void} screen.onTurningChosen
 */
export function listenToActions({ snapshot, send, ...screen }) {
  /** @type {(...question: Parameters<typeof ask>) => Promise<void>} */
  const sendAnswer = async (...question) => {
    const command = await ask(...question);
    if (command) send(command);
  };

  listenToClicks({
    undo: () => send("undo"),
    hint: () => send("hint"),
    status: () => send("status"),
    pause: () => send(snapshot().clock?.paused ? "resume" : "pause"),
    end: () =>
      sendAnswer(t("endQuestion"), t("endDetail", snapshot().score), { end: t("endGame") }),
    draw() {
      const { claims, computer } = snapshot();
      if (claims.length > 0) send("draw");
      else if (computer) sendAnswer(t("offerQuestion"), t("offerDetail"), { draw: t("offer") });
      else sendAnswer(t("drawQuestion"), t("drawDetail"), { draw: t("agree") });
    },
    resign() {
      const { turn, computer, friend } = snapshot();
      if (computer || friend) {
        const detail = t(friend ? "giveUpToFriend" : "giveUpDetail");
        sendAnswer(t("giveUpQuestion"), detail, { resign: t("giveUp") });
        return;
      }
      const answers = [turn, OTHER_SIDE[turn]].map((side) => [
        `resign ${side}`,
        t("sideResigns", { side: t(side) }),
      ]);
      sendAnswer(t("resignQuestion"), t("resignDetail"), Object.fromEntries(answers));
    },
    rematch: () => send("rematch"),
    "next-level"() {
      const last = snapshot();
      const { rules, computer, nextLevel } = last;
      if (!computer) return;
      send(`start ${rules} vs ${nextLevel} as ${OTHER_SIDE[computer.side]}${clockClause(last)}`);
    },
    async turn() {
      const answers = { board: t("turnBoard"), pieces: t("turnPieces"), none: t("turnNothing") };
      const answer = await ask(t("turning"), t("turningDetail"), answers, t("cancel"));
      if (!answer) return;
      saveSetting("turning", /** @type {Settings["turning"]} */ (answer));
      screen.onTurningChosen();
    },
    new: screen.chooseNewGame,
    "send-link": screen.sendLink,
    analyse: screen.analyse,
    "review-game": screen.review,
  });
}

/** @param {Snapshot} snapshot */
export function showActions(snapshot) {
  const { phase, claims, clock, computer, friend, nextLevel } = snapshot;
  const playing = phase === "playing";
  byId("hint").hidden = !computer || !playing;
  find("hint", HTMLButtonElement).disabled = snapshot.computerToMove;
  byId("rematch").hidden = byId("next-level").hidden = nextLevel === null;
  byId("next-level").lastElementChild?.replaceChildren(t("nextLevel", { level: nextLevel ?? "" }));
  byId("review-game").hidden = playing || snapshot.plies === 0;
  byId("coach-toggle").hidden = !computer || !playing;
  byId("coach-toggle").ariaPressed = String(setting("coach"));
  byId("new").classList.toggle("next-step", phase === "over" && nextLevel === null && !friend);
  find("undo", HTMLButtonElement).disabled = !snapshot.canUndo;
  byId("resign").hidden = !playing;
  byId("end").hidden = !playing || friend !== null;
  byId("draw").hidden = !playing || (friend !== null && claims.length === 0);
  byId("draw").classList.toggle("offered", claims.length > 0);
  byId("draw").lastElementChild?.replaceChildren(t(claims.length > 0 ? "claimDraw" : "draw"));
  byId("send-link").hidden = !friend;
  byId("send-link").classList.toggle("next-step", snapshot.friendToMove || !playing);
  byId("turn").hidden = !playing || Boolean(computer ?? friend);
  byId("pause").hidden = !playing || !clock;
  byId("pause").classList.toggle("offered", clock?.paused === true);
  relabel(byId("pause"), t(clock?.paused ? "resume" : "pause"));
}

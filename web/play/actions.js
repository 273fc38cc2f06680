/** @import { Snapshot } from "../lib/malpan.js" */
import { t } from "../i18n/i18n.js";
import { byId, find } from "../shell/dom.js";
import { ask } from "../shell/question.js";
import { OTHER_SIDE } from "./players.js";

/**
 * The row of buttons. Those that change the game send the command that could have been typed.
 *
 * @param {object} screen
 * @param {() => Snapshot} screen.snapshot
 * @param {(command: string, options?: { quiet: boolean }) => void} screen.send
 * @param {() => void} screen.flip
 * @param {() => void} screen.chooseNewGame
 */
export function listenToActions({ snapshot, send, flip, chooseNewGame }) {
  /** @type {(...question: Parameters<typeof ask>) => Promise<boolean>} */
  const sendAnswer = async (...question) => {
    const command = await ask(...question);
    if (command) send(command);
    return command !== "";
  };
  /** @param {string} title */
  const endIfSure = (title) =>
    sendAnswer(title, t("endDetail", snapshot().score), { end: t("endGame") });

  const actions = {
    undo: () => send("undo"),
    hint: () => send("hint"),
    flip,
    status: () => send("status"),
    end: () => endIfSure(t("endQuestion")),
    draw() {
      const { claims, computer } = snapshot();
      if (claims.length > 0) send("draw");
      else if (computer) sendAnswer(t("offerQuestion"), t("offerDetail"), { draw: t("offer") });
      else sendAnswer(t("drawQuestion"), t("drawDetail"), { draw: t("agree") });
    },
    resign() {
      const { turn, computer } = snapshot();
      if (computer) {
        sendAnswer(t("giveUpQuestion"), t("giveUpDetail"), { resign: t("giveUp") });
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
      const { rules, computer, nextLevel } = snapshot();
      if (computer) send(`start ${rules} vs ${nextLevel} as ${OTHER_SIDE[computer.side]}`);
    },
    async new() {
      const { phase, canUndo } = snapshot();
      if (phase === "playing" && !canUndo) send("end", { quiet: true });
      else if (phase === "playing" && !(await endIfSure(t("leaveQuestion")))) return;
      chooseNewGame();
    },
  };
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
}

/** @param {Snapshot} snapshot */
export function showActions({ phase, canUndo, claims, computer, computerToMove, nextLevel }) {
  byId("hint").hidden = !computer || phase !== "playing";
  find("hint", HTMLButtonElement).disabled = computerToMove;
  byId("rematch").hidden = byId("next-level").hidden = nextLevel === null;
  byId("next-level").lastElementChild?.replaceChildren(t("nextLevel", { level: nextLevel ?? "" }));
  byId("new").classList.toggle("next-step", phase === "over" && nextLevel === null);
  find("undo", HTMLButtonElement).disabled = !canUndo;
  for (const id of ["draw", "resign", "end"]) byId(id).hidden = phase !== "playing";
  byId("draw").classList.toggle("offered", claims.length > 0);
  byId("draw").lastElementChild?.replaceChildren(t(claims.length > 0 ? "claimDraw" : "draw"));
}

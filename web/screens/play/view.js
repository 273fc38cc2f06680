/** @import { Context } from "../../services/context.js" */
import { render } from "lit-html";
import { browseByKey } from "../../components/moves/browse-bar.js";
import { table } from "../../components/table/table.js";
import { element } from "../../ui/dom.js";
import { isModified, letterOf } from "../../ui/keys.js";
import { commandBox, isTyping, openCommandBox } from "./command-view.js";
import { PlayController } from "./controller.js";
import { gameParts } from "./game-view.js";
import { newGameParts } from "./new-game-view.js";
import { rehearse } from "./rehearsal.js";
import { t } from "./words.js";
import "./style.css";

export { loading } from "./loading-view.js";

export const Controller = PlayController;

export const title = () => t("play");

/** @param {PlayController} play */
export function view(play) {
  const parts = play.isChoosing ? newGameParts(play) : gameParts(play);
  const { phase } = play.game.snapshot;
  const name = `play is-${phase} ${isTyping(play) ? "is-typing" : ""}`;
  return table({ name, title: title(), ...parts, foot: commandBox(play) });
}

/** @param {Context} context */
export function warmUp(context) {
  const play = rehearse(context);
  const nowhere = document.createDocumentFragment();
  for (const parts of [newGameParts, gameParts]) render(parts(play).board, nowhere);
  // Laying the panel out loads its fonts. It is gone again before anything is painted.
  const stage = element("div", { class: "table play is-playing" });
  const { board, ...panel } = gameParts(play);
  render(Object.values(panel), stage);
  document.body.append(stage);
  stage.getBoundingClientRect();
  stage.remove();
}

/**
 * @param {PlayController} play
 * @param {KeyboardEvent} event
 */
export function onKey(play, event) {
  const isOnBoard = /** @type {Element} */ (event.target).matches("[role=gridcell]");
  if (event.key === "Escape") play.game.input.callOff();
  else if (isOnBoard && letterOf(event) === "i" && !isModified(event)) {
    event.preventDefault();
    openCommandBox(play);
  } else if (!play.isChoosing) browseByKey(event, (step) => play.game.browse(step));
}

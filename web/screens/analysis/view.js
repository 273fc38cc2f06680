/** @import { TreeNode } from "../../api/malpan.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { Tab } from "./controller.js" */
import { html, nothing } from "lit-html";
import { board } from "../../components/board/board.js";
import { departureView } from "../../components/departure/view.js";
import { evaluationBar } from "../../components/evaluation/evaluation-bar.js";
import { explorerView } from "../../components/explorer/view.js";
import { browseByKey } from "../../components/moves/browse-bar.js";
import { players } from "../../components/players/players.js";
import { sendToFriend } from "../../components/share/share.js";
import { table } from "../../components/table/table.js";
import { tabs } from "../../components/tabs/tabs.js";
import { MOVE_GLYPHS, signOf } from "../../services/games/glyphs.js";
import { viewOfPosition } from "../../services/games/position.js";
import { RESULT_SIGNS, rulesName } from "../../services/games/result.js";
import { isModified, letterOf } from "../../ui/keys.js";
import { isCompact } from "../../ui/media.js";
import { controlsView, editBar } from "./actions-view.js";
import { remarkView } from "./advice-view.js";
import { chapterChip } from "./chapters-view.js";
import { AnalysisController } from "./controller.js";
import { detailsView } from "./details-view.js";
import { engineView, linesView, previewView } from "./engine-view.js";
import { forkView } from "./fork-view.js";
import { nameOfGlyph } from "./glyph-names.js";
import { movesView } from "./moves-view.js";
import { notesView } from "./notes-view.js";
import { t } from "./words.js";
import "../../components/table/one-row.css";
import "./style.css";
import "./advice.css";
import "./dialogs.css";
import "./engine.css";
import "./moves.css";
import "./notes.css";

const INKS = { 3: "right", 1: "right", 5: "", 6: "inaccuracy", 2: "mistake", 4: "blunder" };

export class Controller extends AnalysisController {
  /** @param {Context} context */
  constructor(context) {
    super(context, sendToFriend);
    // A banner's buttons read the library while this screen is still on show.
    /** @param {Event} event */
    const flushForBanner = ({ target }) =>
      /** @type {Element} */ (target).closest(".banners") && this.session.flush();
    document.addEventListener("click", flushForBanner, { capture: true });
  }
}

export const title = () => t("analysis");

/**
 * @param {AnalysisController} screen
 * @param {KeyboardEvent} event
 */
export function onKey(screen, event) {
  const undoes = (event.ctrlKey || event.metaKey) && !event.shiftKey && letterOf(event) === "z";
  const isTyping = event.target instanceof HTMLTextAreaElement;
  // A letter that acted anywhere could be set off by speech input.
  const takesLetters = /** @type {Element} */ (event.target).closest("#board, #moves");
  const letter = takesLetters && !isModified(event) ? letterOf(event) : "";
  if (undoes && !isTyping) screen.editor.undo();
  else if (letter === "f" && event.shiftKey) screen.toggleAllFolds();
  else if (letter === "f") screen.toggleFold();
  else if (letter === "x" && screen.engine.isOn) screen.advisor.toggle("threat");
  else browseByKey(event, (step) => screen.browse(step));
}

/** @param {TreeNode} node */
function badgeOf({ move, nags }) {
  const nag = MOVE_GLYPHS.find((each) => nags.includes(each));
  // A null move has no squares.
  if (!move?.to || !nag) return null;
  return {
    square: move.to,
    sign: signOf(nag),
    judgement: INKS[nag],
    label: nameOfGlyph(nag),
  };
}

/** @param {AnalysisController} screen */
function boardView(screen) {
  const { position, bottom, study, editor, engine, facts, coaching } = screen;
  const shown = board(
    {
      ...viewOfPosition(position, { bottom, active: true }),
      times: facts.clocks,
      badge: badgeOf(study.node),
      shapes: [...study.node.shapes, ...(editor.isDrawing ? [] : coaching.shapes)],
      suggestion: engine.lines?.[0]?.moves[0],
      pen: editor.pen,
      mode: editor.isDrawing ? "draw" : undefined,
    },
    { move: ({ move }) => editor.play([move]), draw: (shape) => editor.draw(shape) },
  );
  return html`${shown}${evaluationBar(engine.chance, bottom)}${isCompact() ? previewView(screen) : nothing}`;
}

/** @param {AnalysisController} screen */
function statusView({ position, opening, chapters, facts: { result, names } }) {
  const { white, black } = names;
  const whose = t("players", { white: white || t("white"), black: black || t("black") });
  const chapter = chapters.list[chapters.place]?.name;
  return html`<section id="state" class="state" aria-label=${t("game")}>
      ${result === "*" ? nothing : html`<b id="result">${RESULT_SIGNS[result]}</b>`}
      <div>
        <h2 id="state-text">${position.description}</h2>
        <p>
          ${chapter && chapter !== whose ? html`<span class="chapter-name">${chapter}</span>` : nothing}
          ${white || black ? html`<span class="whose">${whose}</span>` : nothing}
          <span id="rules-in-force" title=${opening || nothing}>${opening || rulesName(position)}</span>
        </p>
      </div>
    </section>
    ${chapterChip(chapters)}`;
}

/** @param {AnalysisController} screen A phone has a tab for the engine, and its best line with the moves. */
function panelView(screen) {
  const isSmall = isCompact();
  const current = screen.tab === "engine" && !isSmall ? "moves" : screen.tab;
  const hasMoves = screen.facts.plies > 0;
  const moves = movesView(screen);
  const [fork, why] = [forkView(screen), remarkView(screen)];
  const { remark, chance } = screen.coaching;
  const departure = departureView(screen.departure);
  const { line, plies } = screen.facts;
  const pliesOfDeparture = screen.departure.found?.departure.moves.length;
  // A phone has room for one of these beside the moves.
  const foremost = () => {
    if (fork !== nothing) return fork;
    if (remark?.judgement || chance) return why;
    if (pliesOfDeparture && [pliesOfDeparture, plies].includes(line.moves.length)) return departure;
    return hasMoves ? linesView(screen, 1) : nothing;
  };
  const explorer = () =>
    html`<div class="explorer-pane">${explorerView(screen.explorer, {
      opening: screen.opening,
      onPlay: (move) => screen.editor.play([move]),
    })}</div>`;
  /** @type {Record<Tab, () => unknown[]>} The list keeps its place from tab to tab. */
  const contents = {
    moves: () => (isSmall ? [foremost(), moves] : [moves, fork, why, departure, editBar(screen)]),
    engine: () => [engineView(screen, why)],
    explorer: () => (isSmall ? [explorer()] : [hasMoves ? moves : nothing, fork, explorer()]),
    notes: () => (isSmall ? [notesView(screen)] : [moves, fork, notesView(screen)]),
    details: () => [detailsView(screen)],
  };
  const names = {
    moves: t("moveList"),
    ...(isSmall && { engine: t("engine") }),
    explorer: t("explorer"),
    notes: t("notes"),
    details: t("details"),
  };
  const onChoose = (/** @type {Tab} */ tab) => screen.showTab(tab);
  return html`${isSmall ? nothing : html`${engineView(screen)}<div class="preview-anchor">${previewView(screen)}</div>`}
  ${tabs({ label: t("analysis"), names, current, onChoose }, contents[current]())}`;
}

/** @param {AnalysisController} screen */
export function view(screen) {
  const { position, bottom, facts } = screen;
  return table({
    name: "analysis one-row",
    title: title(),
    board: boardView(screen),
    ...players({
      state: position,
      bottom,
      toMove: position.legalMoves.length > 0 ? position.turn : null,
      nameOf: (side) => facts.names[side] || t(side),
      times: facts.clocks,
    }),
    status: statusView(screen),
    panel: panelView(screen),
    controls: controlsView(screen),
  });
}

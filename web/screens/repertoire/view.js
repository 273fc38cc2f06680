/** @import { Tab } from "./controller.js" */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { board } from "../../components/board/board.js";
import { waitingPage } from "../../components/exercise/view.js";
import { explorerView } from "../../components/explorer/view.js";
import { browseByKey } from "../../components/moves/browse-bar.js";
import { moveFrame } from "../../components/moves/move-list.js";
import { table } from "../../components/table/table.js";
import { tabs } from "../../components/tabs/tabs.js";
import { addressOf } from "../../services/base/address.js";
import { SIDES } from "../../services/base/sides.js";
import { numbered } from "../../services/games/line.js";
import { viewOfPosition } from "../../services/games/position.js";
import { hasFallenDue, isUnseen } from "../../services/repertoire/cards.js";
import { radioCards } from "../../ui/choices.js";
import { letterOf } from "../../ui/keys.js";
import { isCompact } from "../../ui/media.js";
import { redraw } from "../../ui/redraw.js";
import { chooseFile, controlsView } from "./actions-view.js";
import { checksView } from "./checks-view.js";
import { RepertoireController, TABS } from "./controller.js";
import { gamesView } from "./games-view.js";
import { gapsView } from "./gaps-view.js";
import { movesView } from "./moves-view.js";
import { t } from "./words.js";
import "../../components/table/one-row.css";
import "./style.css";
import "./lists.css";

/** A longer figure would not fit a phone's row of tabs. */
const MOST_COUNTED = 99;

const wide = matchMedia("(min-width: 34rem) and (min-aspect-ratio: 1 / 1)");
wide.addEventListener("change", redraw);

export const Controller = RepertoireController;

export const title = () => t("repertoire");

/**
 * @param {RepertoireController} screen
 * @param {KeyboardEvent} event
 */
export function onKey(screen, event) {
  if (!screen.isReady) return;
  const undoes = (event.ctrlKey || event.metaKey) && !event.shiftKey && letterOf(event) === "z";
  if (undoes && !(event.target instanceof HTMLTextAreaElement)) screen.editor.undo();
  else browseByKey(event, (step) => screen.browse(step));
}

/** @param {RepertoireController} screen An upright phone gives a long list the board's room. */
const hasBoard = ({ tab }) => tab === "moves" || tab === "explorer" || !isCompact() || wide.matches;

/** @param {RepertoireController} screen */
function boardView(screen) {
  const { facts, bottom, adviser, editor } = screen;
  const own = facts.isOwnTurn ? facts.choices : [];
  const arrows = own.map(({ move: { from, to } }, place) => ({
    from,
    to,
    colour: /** @type {"green" | "yellow"} */ (place === 0 ? "green" : "yellow"),
  }));
  return board(
    {
      ...viewOfPosition(facts.position, { bottom, active: true }),
      shapes: [...(editor.lastMove?.shapes ?? []), ...arrows],
      suggestion: adviser.suggestion,
    },
    { move: ({ move }) => screen.play(move) },
  );
}

/** @param {RepertoireController} screen */
function statusView(screen) {
  const { repertoire, side } = screen;
  const cards = repertoire.ownPositions.map((epd) => repertoire.movesAt(epd)[0]);
  const due = cards.filter(hasFallenDue).length;
  const group = {
    name: "side",
    legend: t("colour"),
    current: side,
    onChoose: screen.showSide.bind(screen),
  };
  const drill = html`<a id="drill" class="chip ${due > 0 || cards.some(isUnseen) ? "primary" : ""}" href=${addressOf("drill", { id: side })}>${t("drill", { due })}</a>`;
  return html`${radioCards(
    group,
    SIDES.map((each) => [each, t(each)]),
  )}
    <p id="size" class="muted">${screen.isBusy ? t("reading") : t("size", { count: cards.length })}</p>
    ${cards.length > 0 ? drill : nothing}`;
}

/** @param {RepertoireController} screen The moves on the board. Those yet to be added stand out. */
function lineView(screen) {
  const { played, isSaved, moves, opening } = screen.facts;
  const cells = played.map(
    (move, ply) =>
      html` <span class="san ${isSaved[ply] ? "" : "unsaved"}" data-node=${ply + 1} title=${isSaved[ply] ? nothing : t("unsaved")}>${numbered(move, ply)}</span>`,
  );
  const onChoose = (/** @type {number} */ ply) => screen.goTo(moves.slice(0, ply));
  return html`<p id="opening" class="muted">${opening}</p>
    ${moveFrame({ current: moves.length, onChoose }, cells.length > 0 ? cells : html`<span class="muted">${t("atStart")}</span>`)}`;
}

/** @param {RepertoireController} screen */
function panelView(screen) {
  const { tab, checks, side } = screen;
  /** @param {unknown} content A list that is another is read from its top. */
  const scrolled = (content) =>
    keyed(
      [side, tab, tab === "moves" && screen.facts.epd].join(),
      html`<div class="lists" tabindex="0" role="group" aria-label=${t(`${tab}Tab`)}>${content}</div>`,
    );
  /** @type {Record<Tab, () => unknown>} */
  const contents = {
    moves: () => scrolled(movesView(screen, chooseFile)),
    explorer: () =>
      explorerView(screen.explorer, { opening: "", onPlay: (move) => screen.play(move) }),
    gaps: () => scrolled(gapsView(screen)),
    checks: () => scrolled(checksView(screen)),
    games: () => scrolled(gamesView(screen)),
  };
  const names = Object.fromEntries(TABS.map((name) => [name, t(`${name}Tab`)]));
  const count = checks.conflicts.length + checks.mistakes.length;
  if (count > 0) names.checks += ` (${count > MOST_COUNTED ? "…" : count})`;
  const onChoose = (/** @type {Tab} */ name) => screen.showTab(name);
  return [
    lineView(screen),
    tabs({ label: title(), names, current: tab, onChoose }, contents[tab]()),
  ];
}

/** @param {RepertoireController} screen */
export function view(screen) {
  const retry = screen.hasFailed ? () => screen.load() : null;
  if (!screen.isReady) return waitingPage({ name: "repertoire", title: title(), retry });
  return table({
    name: "repertoire one-row",
    title: title(),
    board: hasBoard(screen) ? boardView(screen) : null,
    status: statusView(screen),
    panel: panelView(screen),
    controls: controlsView(screen),
  });
}

/** @import { Offer } from "../../services/context.js" */
/** @import { SetExercise } from "../../services/sets/set.js" */
/** @import { Draft } from "./draft.js" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { action, actionBar, flipButton } from "../../components/actions/actions.js";
import { lineActions } from "../../components/actions/line-actions.js";
import { board } from "../../components/board/board.js";
import { waitingPage } from "../../components/exercise/view.js";
import { browseBar, browseByKey } from "../../components/moves/browse-bar.js";
import { moveFrame } from "../../components/moves/move-list.js";
import { emptyState, page } from "../../components/page/page.js";
import { sharePuzzle } from "../../components/share/share.js";
import { table } from "../../components/table/table.js";
import { addressOf } from "../../services/base/address.js";
import { numbered } from "../../services/games/line.js";
import { viewOfPosition } from "../../services/games/position.js";
import { GOALS, LONGEST_PROMPT } from "../../services/sets/set.js";
import { taskOf, titleOf } from "../../services/sets/words.js";
import { options } from "../../ui/choices.js";
import { fieldValue } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { isCompact } from "../../ui/media.js";
import { ComposeController } from "./controller.js";
import { t } from "./words.js";
import "../../components/table/one-row.css";
import "./style.css";

export const Controller = ComposeController;

export const title = () => t("compose");

/** @type {(screen: ComposeController, event: KeyboardEvent) => void} */
export const onKey = (screen, event) => browseByKey(event, (step) => screen.browse(step));

/** @param {Offer | null | undefined} offer */
const offerView = (offer) =>
  offer
    ? html`<button type="button" class="chip" @click=${offer.act}>${offer.label}</button>`
    : nothing;

/** @type {(screen: ComposeController, draft: Draft) => unknown} */
function solutionView(screen, { played, alternatives, ply, exercise }) {
  const cells = played.map(
    (move, place) =>
      html` <span class="san" data-node=${place + 1} title=${move.description}>${numbered(move, place)}</span>`,
  );
  const canEnd = ply % 2 === 1 && ply < played.length;
  const others = alternatives.map((move) => {
    const drop = () =>
      screen.edit({ alternatives: exercise.alternatives.filter((each) => each !== move.uci) });
    return html`<button type="button" class="chip" aria-label=${t("stopAccepting", { move: numbered(move) })} @click=${drop}>${numbered(move)}${icon("close")}</button>`;
  });
  return html`<div class="solution">
      ${moveFrame({ current: ply, onChoose: (to) => screen.goTo(to) }, cells.length > 0 ? cells : html`<span class="muted">${t("playSolution")}</span>`)}
      ${offerView(canEnd ? { label: t("endHere"), act: () => screen.endAfter(ply) } : null)}
    </div>
    ${played.length > 0 && played.length % 2 === 0 ? html`<p class="muted">${t("endsWithReply")}</p>` : nothing}
    ${others.length > 0 ? html`<p id="alternatives" class="chips">${t("accepted")} ${others}</p>` : nothing}`;
}

/** @type {(screen: ComposeController, draft: Draft) => unknown} */
function panelView(screen, draft) {
  const { exercise } = draft;
  const remarks = screen.adviser.remarks.map(
    ({ text, tone, offer }) =>
      html`<li data-tone=${tone}><span>${text}</span>${offerView(offer)}</li>`,
  );
  const goals = GOALS.map((goal) => [goal, t(`${goal}Goal`)]);
  /** @param {Event} event */
  const chooseGoal = (event) =>
    screen.edit({ goal: /** @type {SetExercise["goal"]} */ (fieldValue(event)) });
  return html`<div class="parts">
    ${draft.hasSolution ? solutionView(screen, draft) : html`<p class="muted">${t("playedOut", { goal: exercise.goal })}</p>`}
    <ul id="remarks">${remarks}</ul>
    ${offerView(screen.adviser.offer)}
    <label>${t("prompt")}<textarea
      id="prompt"
      rows="2"
      maxlength=${LONGEST_PROMPT}
      placeholder=${taskOf(exercise)}
      .value=${live(exercise.prompt)}
      @input=${(/** @type {Event} */ event) => screen.setPrompt(fieldValue(event))}
    ></textarea></label>
    <label>${t("goal")}<select id="goal" @change=${chooseGoal}>${options(goals, exercise.goal)}</select></label>
  </div>`;
}

/** @type {(screen: ComposeController, draft: Draft) => unknown} */
function controlsView(screen, draft) {
  const { ply, played, isReady, hasSolution, exercise } = draft;
  const { home, isForSharing, context, bottom } = screen;
  const ready = { disabled: !isReady, tone: /** @type {const} */ ("primary") };
  const share = () => screen.finished && sharePuzzle(context, screen.finished);
  const place = {
    atStart: ply === 0,
    atEnd: !hasSolution || ply === played.length,
    onBrowse: screen.browse.bind(screen),
  };
  const line = { rules: exercise.rules, fen: exercise.fen, moves: exercise.solution };
  const position = lineActions(
    context,
    { ...draft.position, line, ply, bottom, canMove: draft.position.legalMoves.length > 0 },
    {
      flip: { act: () => screen.flip() },
      addToSet: { act: () => screen.save(), disabled: !isReady || home !== null },
      share: { act: share, disabled: !isReady },
    },
  );
  const buttons = [
    action("undo-edit", t("undo"), "undo", () => screen.undo(), {
      disabled: screen.undos.length === 0,
      repeats: true,
    }),
    isForSharing && action("share-exercise", t("share"), "share", share, ready),
    !isForSharing &&
      action(
        "keep",
        t(home ? "save" : "addToSet"),
        home ? "bookmark" : "train",
        () => screen.save(),
        ready,
      ),
  ];
  return html`${browseBar(place, isCompact() ? null : flipButton(position))}${actionBar(buttons, [], position)}`;
}

/** @param {Event} event A new exercise can come from any board. In a new tab, the link stands. */
function goBack(event) {
  if (!(Object(window).navigation?.canGoBack ?? history.length > 1)) return;
  event.preventDefault();
  history.back();
}

/** @param {string} text */
function refusalPage(text) {
  const buttons = html`<a class="primary" href=${addressOf("sets")}>${t("toSets")}</a>`;
  const content = emptyState({ picture: "train", heading: t("nothingToEdit"), text, buttons });
  return page({ name: "compose", title: title(), content });
}

/** @param {ComposeController} screen */
export function view(screen) {
  const { draft, home, refusal } = screen;
  if (refusal) return refusalPage(refusal);
  const retry = screen.hasFailed ? () => screen.load() : null;
  if (!draft) return waitingPage({ name: "compose", title: title(), retry });
  const heading = home
    ? t("exerciseOf", { number: home.number, title: titleOf(home.set) })
    : t("newExercise");
  const shown = viewOfPosition(draft.position, {
    bottom: screen.bottom,
    active: draft.hasSolution,
  });
  return table({
    name: "compose one-row",
    title: title(),
    board: board(shown, { move: ({ move }) => screen.play(move) }),
    status: html`<div class="exercise-heading">
      <a id="way-back" class="quiet" href=${screen.wayBack} @click=${home ? nothing : goBack} title=${t("back")} aria-label=${t("back")}>${icon("previous")}</a>
      <h2>${heading}</h2>
    </div>`,
    panel: panelView(screen, draft),
    controls: controlsView(screen, draft),
  });
}

/** @import { PlayController } from "./controller.js" */
/** @import { Entry } from "./transcript.js" */
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";

import { icon } from "../../ui/icons.js";
import { isCompact } from "../../ui/media.js";
import { redraw } from "../../ui/redraw.js";
import { t } from "./words.js";

const field = () => /** @type {HTMLInputElement} */ (document.getElementById("command"));

/** @param {PlayController} play Whether a phone shows the box, in the place of its buttons. */
export const isTyping = ({ game }) => isCompact() && game.transcript.isBoxWanted;

/** @param {PlayController} play */
export function openCommandBox({ game }) {
  game.transcript.isBoxWanted = true;
  redraw();
  // Straight after the redraw: a phone shows its keyboard only within the press.
  queueMicrotask(() => field().focus());
}

/** @param {Entry[]} entries */
function entriesView(entries) {
  /** @param {Entry} entry */
  const entryView = ({ echo, reply, tone }) =>
    html`<div>${echo === null ? nothing : html`<pre class="echo">${`> ${echo}\n`}</pre>`}<pre data-tone=${tone}>${`${reply}\n`}</pre></div>`;
  return html`<div>${repeat(entries, (entry) => entry, entryView)}</div>`;
}

/** @param {PlayController} play */
export function commandBox(play) {
  const { transcript, input, snapshot } = play.game;
  if (isCompact() && !isTyping(play)) return null;
  const isOpen = transcript.isOpen || isCompact();

  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    const line = field().value;
    field().value = "";
    input.type(line);
    // The log is laid out from its end.
    document.getElementById("transcript")?.scrollTo(0, 0);
  };
  const close = () => {
    transcript.isOpen = transcript.isBoxWanted = false;
    play.context.ui.focusBoard();
  };
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (event.isComposing) return;
    if (step) {
      event.preventDefault();
      field().value = transcript.recall(step, field().value);
    } else if (event.key === "Escape") {
      transcript.isBoxWanted = false;
      play.context.ui.focusBoard();
    }
  };

  // The log is not live: a text board is unbearable read aloud, so the announcer speaks instead.
  return html`<div id="console" class="console">
    <div id="transcript" role="log" aria-live="off" aria-label=${t("transcript")} tabindex="0" ?hidden=${!isOpen}
      >${isOpen ? guard([transcript.entries], () => entriesView(transcript.entries)) : nothing}</div>
    <form @submit=${submit}>
      ${icon("prompt")}
      <input
        id="command"
        type="text"
        aria-label=${t("command")}
        placeholder=${t(snapshot.phase === "playing" ? "moveExample" : "startExample")}
        autocomplete="off"
        autocapitalize="none"
        autocorrect="off"
        spellcheck="false"
        enterkeyhint="send"
        @keydown=${onKey}
      >
      <button class="quiet" aria-label=${t("run")} data-repeats>${icon("send")}</button>
      <button type="button" class="quiet" aria-label=${t("closeTranscript")} ?hidden=${!isOpen} @click=${close}
        >${icon("close")}</button>
    </form>
  </div>`;
}

import { t } from "../../services/i18n/catalogue.js";
import { byId, element, find, oncePerFrame } from "../../ui/dom.js";
import { listenToToggle } from "../../ui/view.js";

const MOST_ENTRIES = 500;
const LONGEST_ECHO = 200;

/** The command box, with its transcript and a shell's recall of earlier lines. */
export class CommandBox {
  #input = find("command", HTMLInputElement);
  #transcript = byId("transcript");
  /** @type {string[]} */
  #typed = [];
  #recalled = 0;
  /** The unsent line, while earlier ones are on show. */
  #draft = "";
  #scrollToEnd = oncePerFrame(() => {
    this.#transcript.scrollTop = this.#transcript.scrollHeight;
  });

  /** @param {(line: string) => void} onCommand */
  constructor(onCommand) {
    const input = this.#input;
    byId("command-form").addEventListener("submit", (event) => {
      event.preventDefault();
      const line = input.value;
      input.value = "";
      if (line.trim() !== "") this.#typed.push(line);
      this.#recalled = this.#typed.length;
      onCommand(line);
    });
    input.addEventListener("keydown", (event) => this.#recall(event));

    listenToToggle("console-toggle", "typing", () => {
      this.#scrollToEnd();
      input.focus();
    });
  }

  enable() {
    this.#input.disabled = false;
  }

  /**
   * Opens the transcript with the rules and commands, or rewords them if nothing has followed.
   *
   * @param {string} help
   */
  greet(help) {
    if (this.#transcript.querySelector(".echo")) return;
    this.#transcript.replaceChildren(element("div", {}, element("pre", {}, help)));
  }

  /** @param {boolean} playing */
  suggest(playing) {
    this.#input.placeholder = t(playing ? "moveExample" : "startExample");
  }

  /**
   * @param {string | null} line Null for what the computer does.
   * @param {string} reply
   * @param {"plain" | "refusal"} [tone]
   */
  record(line, reply, tone = "plain") {
    const entry = element("div", {}, element("pre", { "data-tone": tone }, `${reply}\n`));
    if (line !== null) {
      const echo = line.length > LONGEST_ECHO ? `${line.slice(0, LONGEST_ECHO)}…` : line;
      entry.prepend(element("pre", { class: "echo" }, `> ${echo}\n`));
    }
    this.#transcript.append(entry);
    if (this.#transcript.childElementCount > MOST_ENTRIES)
      this.#transcript.firstElementChild?.remove();
    this.#scrollToEnd();
  }

  /** @param {KeyboardEvent} event */
  #recall(event) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step || event.isComposing) return;
    event.preventDefault();
    const next = this.#recalled + step;
    if (next < 0 || next > this.#typed.length) return;
    if (this.#recalled === this.#typed.length) this.#draft = this.#input.value;
    this.#recalled = next;
    this.#input.value = this.#typed[next] ?? this.#draft;
  }
}

const MOST_ENTRIES = 500;
const LONGEST_ECHO = 200;

/** @typedef {{ echo: string | null, reply: string, tone: "plain" | "refusal" }} Entry */

/** What the Command box has been told and has answered, with a shell's recall of earlier lines. */
export class Transcript {
  /** @type {Entry[]} A new array at each change. */
  entries = [];
  isOpen = false;
  /** On a phone the box itself is put away until it is asked for. */
  isBoxWanted = false;
  /** @type {string[]} */
  #typed = [];
  #recalled = 0;
  /** The unsent line, while earlier ones are on show. */
  #draft = "";

  /**
   * @param {string | null} line Null for what the computer does.
   * @param {string} reply
   * @param {Entry["tone"]} [tone]
   */
  record(line, reply, tone = "plain") {
    const echo = line && line.length > LONGEST_ECHO ? `${line.slice(0, LONGEST_ECHO)}…` : line;
    this.entries = [...this.entries.slice(1 - MOST_ENTRIES), { echo, reply, tone }];
  }

  /** @param {string} line */
  noteTyped(line) {
    if (line.trim() !== "") this.#typed.push(line);
    this.#recalled = this.#typed.length;
    this.isOpen = true;
  }

  /**
   * @param {number} step -1 for the line before.
   * @param {string} current What is in the box.
   * @returns {string} What is to be there.
   */
  recall(step, current) {
    const next = this.#recalled + step;
    if (next < 0 || next > this.#typed.length) return current;
    if (this.#recalled === this.#typed.length) this.#draft = current;
    this.#recalled = next;
    return this.#typed[next] ?? this.#draft;
  }
}

/** @import { Flaw } from "../../api/set-exercises.js" */
/** @import { Context, Offer } from "../../services/context.js" */
/** @import { ComposeController } from "./controller.js" */
import { movesOf, numbered } from "../../services/games/line.js";
import { Examiner, knownFlaws } from "../../services/sets/examiner.js";
import { describeFlaw } from "../../services/sets/flaws.js";
import { t as setWords } from "../../services/sets/words.js";
import { t } from "./words.js";

/** @typedef {{ text: string, tone: "waiting" | "sound" | "flawed", offer?: Offer }} Remark */

/** The engine's part: it proposes a solution, and says what is wrong with the draft's. */
export class Adviser {
  /** @type {{ moves: string[], line: string } | null} */
  #proposal = null;
  #isProposing = false;
  #context;
  #screen;
  #examiner;

  /**
   * @param {Context} context
   * @param {ComposeController} screen
   */
  constructor(context, screen) {
    this.#context = context;
    this.#screen = screen;
    this.#examiner = new Examiner(context);
  }

  /** @returns {Remark[]} */
  get remarks() {
    const { finished } = this.#screen;
    const flaws = finished && knownFlaws(finished);
    if (!flaws && this.#examiner.hasFailed) {
      const offer = { label: t("tryAgain"), act: () => this.begin() };
      return [{ text: setWords("notExamined"), tone: "flawed", offer }];
    }
    if (!finished) return this.#isProposing ? [{ text: t("proposing"), tone: "waiting" }] : [];
    if (!flaws) return [{ text: t("checking"), tone: "waiting" }];
    if (flaws.length === 0) {
      return [{ text: t(finished.goal === "solution" ? "isSound" : "isReachable"), tone: "sound" }];
    }
    return flaws.map((flaw) => ({
      text: describeFlaw(flaw, finished),
      tone: "flawed",
      offer: this.#remedyFor(flaw),
    }));
  }

  /** @returns {Offer | null} While the draft has another solution. */
  get offer() {
    const { draft } = this.#screen;
    const { moves, line } = this.#proposal ?? {};
    if (!draft?.hasSolution || !line || `${moves}` === `${draft.exercise.solution}`) return null;
    return {
      label: t("useProposal", { line }),
      act: () => this.#screen.edit({ solution: moves }, 0),
    };
  }

  async begin() {
    const { draft } = this.#screen;
    if (!draft) return;
    [this.#proposal, this.#isProposing] = [null, true];
    const proposing = this.#examiner.propose(draft.exercise);
    this.#context.redraw();
    const moves = await proposing;
    if (draft !== this.#screen.draft) return;
    this.#isProposing = false;
    this.#context.redraw();
    if (!moves) return;
    const played = movesOf(this.#context.malpan, { ...draft.exercise, moves });
    this.#proposal = { moves, line: played.map(numbered).join(" ") };
    if (draft.played.length === 0 && this.#screen.undos.length === 0)
      draft.change({ solution: moves });
    await this.examine();
  }

  async examine() {
    const { finished } = this.#screen;
    if (!finished || this.#isProposing) return;
    if (await this.#examiner.examine(finished)) {
      this.#context.ui.announce(this.remarks.map(({ text }) => text).join(" "), { after: true });
    }
    this.#context.redraw();
  }

  stop() {
    this.#examiner.stop();
  }

  /** @type {(flaw: Flaw) => Offer | undefined} */
  #remedyFor({ kind, ply, moves }) {
    const screen = this.#screen;
    if (kind !== "dual") return undefined;
    if (ply > 0) return { label: t("endBefore"), act: () => screen.endAfter(ply - 1) };
    const alternatives = [
      ...(screen.draft?.exercise.alternatives ?? []),
      ...moves.map(({ uci }) => uci),
    ];
    return {
      label: t("acceptThem", { count: moves.length }),
      act: () => screen.edit({ alternatives }),
    };
  }
}

/** @import { Context } from "../../services/context.js" */
/** @import { HomeworkSession } from "./session.js" */
import { named, newPupil, turnTo } from "../../services/sets/homework.js";
import { resultOf, tidyName, writeResultLink } from "../../services/sets/result-link.js";
import { progressOf } from "../../services/storage/homework.js";
import { t } from "./words.js";

/** Whose the work is, and the link that hands it in. */
export class HandIn {
  /** @type {string | null | undefined} Undefined until there is a name, and null if it is too long. */
  link;
  isNameMissing = false;
  #context;
  #session;
  #onTurned;
  #turn = 0;

  /**
   * @param {Context} context
   * @param {HomeworkSession} session
   * @param {() => void} onTurned It is now another pupil's turn.
   */
  constructor(context, session, onTurned) {
    this.#context = context;
    this.#session = session;
    this.#onTurned = onTurned;
  }

  show() {
    const progress = t("progress", progressOf(this.#session.homework));
    this.link = undefined;
    this.isNameMissing = false;
    this.#context.ui.announce(`${t("handIn")}. ${progress}`, { after: true });
    this.refresh();
  }

  /** Writes the link for the work as it now stands. */
  async refresh() {
    const turn = ++this.#turn;
    const { homework } = this.#session;
    const link = homework.name ? await writeResultLink(resultOf(homework)) : undefined;
    if (turn !== this.#turn) return;
    this.link = link;
    this.#context.redraw();
  }

  /** @param {string} text */
  async sign(text) {
    const name = tidyName(text);
    this.isNameMissing = name === "";
    this.#context.redraw();
    if (this.isNameMissing) return;
    this.#session.edit(named(this.#session.homework.attempt, name));
    await this.refresh();
    this.#context.ui.announce(t("linkReady"));
  }

  /** For a device that pupils share. */
  changePupil() {
    const { exercises, others } = this.#session.homework;
    const fresh = newPupil();
    const labels = () =>
      others.map(({ attempt, name, work }) => [
        attempt,
        t("pupilChoice", { name: name || t("noName"), ...progressOf({ exercises, work }) }),
      ]);
    this.#context.ui.fillIn(
      () => ({
        title: t("someoneElse"),
        text: t("someoneElseText"),
        fields: {
          pupil: {
            label: t("whoseTurn"),
            value: "new",
            choices: { new: t("newPupil"), ...Object.fromEntries(labels()) },
          },
        },
        action: t("begin"),
      }),
      ({ pupil }) => {
        this.#session.edit(turnTo(others.find(({ attempt }) => attempt === pupil) ?? fresh));
        this.#onTurned();
        return undefined;
      },
    );
  }
}

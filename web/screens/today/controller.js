/** @import { Address } from "../../services/base/address.js" */
/** @import { Context } from "../../services/context.js" */
import { addressOf } from "../../services/base/address.js";
import { Today } from "../../services/today/today.js";
import { t } from "../../services/today/words.js";
import { monthOf } from "./calendar.js";

/** The day's plan, its summary, and the days trained. */
export class TodayController {
  today;
  /** How many months before this one the calendar shows. */
  monthsBack = 0;
  #context;
  #isOnShow = false;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    this.today = Today.of(context);
    // A step may have been done in another tab.
    context.tab.on("focus", () => this.#isOnShow && this.today.read());
  }

  get month() {
    return monthOf(this.today.progress.days, this.monthsBack);
  }

  /** @param {Address} address */
  async enter({ query: { after } }) {
    const { today } = this;
    const { setAddress, go, ui } = this.#context;
    [this.#isOnShow, this.monthsBack] = [true, 0];
    await today.progress.ready;
    await (after ? today.skip(after) : today.read());
    setAddress(addressOf("today"));
    // A game starts its clock, so it waits to be asked for.
    if (after && today.next && today.next.name !== "game")
      go(today.next.address, { replace: true });
    else if (today.isDone) ui.announce(t("allDone"), { after: true });
  }

  leave() {
    this.#isOnShow = false;
  }

  /** @param {string} name A step's. */
  async skip(name) {
    const { today } = this;
    await today.skip(name);
    this.#context.ui.announce(t(today.isDone ? "allDone" : "skipped"));
  }

  /** @param {1 | -1} months */
  turnCalendar(months) {
    this.monthsBack -= months;
    this.#context.redraw();
  }
}

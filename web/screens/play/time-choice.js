/** @import { Malpan } from "../../api/malpan.js" */
import { t } from "../../services/i18n/catalogue.js";
import { askToFillIn } from "../../ui/dialog.js";
import { find } from "../../ui/dom.js";
import { catchEngineError } from "../../services/base/engine-error.js";

const PRESETS = [
  "1+0",
  "2+1",
  "3+0",
  "3+2",
  "5+0",
  "5+3",
  "10+0",
  "10+5",
  "15+10",
  "30+0",
  "90+30",
];
const CUSTOM = "custom";

/** The New game panel's clock: none, a preset, or times that the player types. */
export class TimeChoice {
  element = find("time", HTMLSelectElement);
  /** As the engine reads it, or "" for no clock. */
  value = "";
  #malpan;

  /**
   * @param {Malpan} malpan
   * @param {() => boolean} againstComputer
   */
  constructor(malpan, againstComputer) {
    this.#malpan = malpan;
    this.element.addEventListener("input", (event) => {
      event.stopPropagation();
      if (this.element.value === CUSTOM) this.#askForTimes(againstComputer());
      else this.value = this.element.value;
      this.reword();
    });
  }

  /** @param {string} value One that the engine refuses means no clock. */
  set(value) {
    this.value = value && !this.#refusalOf(value) ? value : "";
    this.reword();
  }

  reword() {
    const times = [...new Set([...PRESETS, this.value])].filter(Boolean);
    this.element.replaceChildren(
      new Option(t("noClock"), ""),
      ...times.map((time) => new Option(time, time)),
      new Option(t("customClock"), CUSTOM),
    );
    this.element.value = this.value;
  }

  /** @param {string} clock */
  #refusalOf(clock) {
    const game = this.#malpan.createGame();
    const refusal = catchEngineError(() => game.start({ clock }));
    game.dispose();
    return refusal;
  }

  /** @param {boolean} againstComputer */
  #askForTimes(againstComputer) {
    const [ours, theirs = ""] = (this.value || "10+5").split("/");
    const [[minutes, increment], [oddsMinutes, oddsIncrement = ""]] = [ours, theirs].map((time) =>
      time.split("+"),
    );
    const who = t(againstComputer ? "computer" : "black");
    const attributes = { inputmode: "decimal", maxlength: "8" };
    const same = { ...attributes, placeholder: t("sameTime") };
    const fields = {
      minutes: { label: t("minutes"), value: minutes, attributes },
      increment: { label: t("increment"), value: increment, attributes },
      oddsMinutes: { label: t("oddsMinutes", { who }), value: oddsMinutes, attributes: same },
      oddsIncrement: { label: t("oddsIncrement", { who }), value: oddsIncrement, attributes: same },
    };
    askToFillIn({ title: t("clock"), text: t("oddsDetail"), fields }, (typed) => {
      const first = `${typed.minutes}+${typed.increment || 0}`;
      const second = `${typed.oddsMinutes || typed.minutes}+${typed.oddsIncrement || typed.increment || 0}`;
      // Many keyboards have a comma for the decimal point.
      const clock = (first === second ? first : `${first}/${second}`).replaceAll(",", ".");
      const refusal = this.#refusalOf(clock);
      if (!refusal) this.set(clock.replace(/\s/g, ""));
      return refusal?.message.replaceAll("`", "");
    });
  }
}

/** @import { Key } from "../../services/i18n/catalogue.js" */
import { t } from "../../services/i18n/catalogue.js";
import { announce } from "../../ui/announcer.js";
import { button, byId, element } from "../../ui/dom.js";

/** A line and a button above the verdict. A notice would cover the spare pieces on a phone. */
export class Offer {
  /** @type {{ line: Key, label: Key, act: () => void } | null} */
  #offered = null;
  #line = element("span");
  #button = button("", "", () => this.#offered?.act());
  #row = element("p", { class: "editor-offer", hidden: "" }, this.#line, " ", this.#button);

  constructor() {
    byId("verdict").before(this.#row);
  }

  /**
   * @param {Key} line
   * @param {Key} label
   * @param {() => void} act
   */
  make(line, label, act) {
    this.#offered = { line, label, act };
    this.show();
    announce(t(line));
  }

  withdraw() {
    this.#offered = null;
  }

  show() {
    this.#row.hidden = !this.#offered;
    if (!this.#offered) return;
    this.#line.textContent = t(this.#offered.line);
    this.#button.textContent = t(this.#offered.label);
  }
}

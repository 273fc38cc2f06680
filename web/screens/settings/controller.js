/** @import { Context } from "../../services/context.js" */
/** @import { Settings } from "../../services/storage/settings.js" */
import { saveSetting } from "../../services/storage/settings.js";

export class SettingsController {
  #ui;

  /** @param {Context} context */
  constructor({ ui }) {
    this.#ui = ui;
  }

  enter() {}

  /**
   * @template {keyof Settings} Name
   * @param {Name} name
   * @param {Settings[Name]} value
   */
  choose(name, value) {
    saveSetting(name, value);
    if (name === "muted" && !value) this.#ui.sound("move");
  }
}

/** @import { Ui } from "../context.js" */
import { LONGEST_TITLE, tidyLine } from "./set.js";
import { t } from "./words.js";

/**
 * @param {Ui} ui
 * @param {() => { title: string, action?: string, value?: string }} read The dialog's words, and
 *   the set's title so far.
 * @param {(title: string) => unknown} accept
 */
export function askForTitle(ui, read, accept) {
  const form = () => {
    const { value = "", ...words } = read();
    return {
      ...words,
      fields: { title: { label: t("setTitle"), value, maxLength: LONGEST_TITLE } },
    };
  };
  ui.fillIn(form, ({ title }) => void accept(tidyLine(title, LONGEST_TITLE)));
}

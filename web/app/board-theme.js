import { t } from "../i18n/i18n.js";
import { openDialog } from "../shell/dialog.js";
import { element } from "../shell/dom.js";
import { BOARD_THEMES, saveSetting, setting } from "../storage/settings.js";

/** A choice shows on the board at once. */
export function chooseBoardTheme() {
  const choices = BOARD_THEMES.map((theme) => {
    const radio = element("input", { type: "radio", name: "board", value: theme });
    radio.checked = radio.autofocus = theme === setting("board");
    radio.addEventListener("change", () => {
      saveSetting("board", theme);
      document.documentElement.dataset.board = theme;
    });
    const swatch = element("span", { class: "swatch", "data-board": theme });
    return element("label", { class: "choice" }, radio, swatch, t(`${theme}Board`));
  });
  const attributes = { class: "board-themes", role: "radiogroup", "aria-label": t("boardTheme") };
  openDialog({
    title: t("boardTheme"),
    content: [element("div", attributes, ...choices)],
    buttons: [],
    decline: t("close"),
  });
}

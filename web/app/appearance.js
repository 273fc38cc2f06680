// The language and the colours, as the settings, the address and the device choose them.

/** @import { Language } from "../services/i18n/catalogue.js" */
import { chooseLanguage, language } from "../services/i18n/catalogue.js";
import { listenToSettings, setting } from "../services/storage/settings.js";
import { warnOfMissingFile } from "../ui/notice.js";
import { redraw } from "../ui/redraw.js";

let asked = new URLSearchParams(location.search).get("lang");

export const wantedLanguage = () =>
  chooseLanguage([asked, setting("language"), ...navigator.languages]);

export function followTheme() {
  const systemDark = matchMedia("(prefers-color-scheme: dark)");
  const show = () => {
    const theme = setting("theme") ?? (systemDark.matches ? "dark" : "light");
    Object.assign(document.documentElement.dataset, { theme, board: setting("board") });
  };
  show();
  systemDark.addEventListener("change", show);
  listenToSettings(show);
}

/** Otherwise a reload would bring back the language that the address used to name. */
function nameInAddress() {
  const address = new URL(location.href);
  if (!asked || address.searchParams.get("lang") === asked) return;
  address.searchParams.set("lang", asked);
  history.replaceState(null, "", address);
}

/** @param {(next: Language) => Promise<void>} change Also called when only the piece letters change. */
export function followLanguage(change) {
  let changing = Promise.resolve();
  let letters = setting("pieceLetters");
  // Each entry of the history has an address of its own.
  addEventListener("popstate", nameInAddress);
  listenToSettings((name) => {
    if (name === "language" && asked) asked = setting("language");
    nameInAddress();
    const hasSameLetters = letters === setting("pieceLetters");
    letters = setting("pieceLetters");
    changing = changing
      .then(() =>
        hasSameLetters && wantedLanguage() === language() ? undefined : change(wantedLanguage()),
      )
      .then(redraw, warnOfMissingFile);
  });
}

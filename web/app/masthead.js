/** @import { Language } from "../i18n/i18n.js" */
import { chooseLanguage, language, setLanguage } from "../i18n/i18n.js";
import { byId } from "../shell/dom.js";
import { warnOfMissingFile } from "../shell/notice.js";
import { saveSetting, setting } from "../storage/settings.js";

/**
 * Applies the language, theme and sound settings, and wires their buttons.
 *
 * @param {() => void} onLanguageChange
 * @returns {Promise<void>} Settles when the page has its words.
 */
export function setUpMasthead(onLanguageChange) {
  setUpTheme();
  setUpMute();
  return setUpLanguage(onLanguageChange);
}

/** @param {() => void} onChange */
function setUpLanguage(onChange) {
  const button = byId("language");
  /** @returns {Language} */
  const other = () => (language() === "en" ? "ko" : "en");
  /** @param {Language} next */
  const show = async (next) => {
    await setLanguage(next);
    button.lang = other();
  };

  const showChosen = () => {
    const asked = new URLSearchParams(location.search).get("lang");
    return show(chooseLanguage([asked, setting("language"), ...navigator.languages]));
  };
  const remember = () => {
    saveSetting("language", language());
    // Otherwise a reload would bring back the language that the address names.
    const address = new URL(location.href);
    if (address.searchParams.has("lang")) {
      address.searchParams.set("lang", language());
      history.replaceState(null, "", address);
    }
    onChange();
  };

  addEventListener("settings", () => showChosen().then(onChange, warnOfMissingFile));
  button.addEventListener("click", () => show(other()).then(remember, warnOfMissingFile));
  return showChosen();
}

function setUpTheme() {
  const button = byId("dark");
  const systemDark = matchMedia("(prefers-color-scheme: dark)");
  const systemTheme = () => (systemDark.matches ? "dark" : "light");
  const theme = () => setting("theme") ?? systemTheme();
  const show = () => {
    document.documentElement.dataset.theme = theme();
    document.documentElement.dataset.board = setting("board");
    button.setAttribute("aria-pressed", String(theme() === "dark"));
  };

  show();
  systemDark.addEventListener("change", show);
  addEventListener("settings", show);
  button.addEventListener("click", () => {
    const next = theme() === "dark" ? "light" : "dark";
    // Going back to the system's theme means following the system again.
    saveSetting("theme", next === systemTheme() ? null : next);
    show();
  });
}

function setUpMute() {
  const button = byId("mute");
  const show = () => button.setAttribute("aria-pressed", String(setting("muted")));
  show();
  addEventListener("settings", show);
  button.addEventListener("click", () => {
    saveSetting("muted", !setting("muted"));
    show();
  });
}

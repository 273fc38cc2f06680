/** @import { Language } from "../i18n/i18n.js" */
import { chooseLanguage, language, setLanguage } from "../i18n/i18n.js";
import { saveSetting, setting } from "../storage/settings.js";
import { byId } from "./dom.js";

/**
 * Applies the language, theme and sound settings, and wires their buttons.
 *
 * @param {() => void} onLanguageChange
 */
export function setUpMasthead(onLanguageChange) {
  setUpLanguage(onLanguageChange);
  setUpTheme();
  setUpMute();
}

/** @param {() => void} onChange */
function setUpLanguage(onChange) {
  const button = byId("language");
  /** @returns {Language} */
  const other = () => (language() === "en" ? "ko" : "en");
  /** @param {Language} next */
  const show = (next) => {
    setLanguage(next);
    button.lang = other();
  };

  const showChosen = () => {
    const asked = new URLSearchParams(location.search).get("lang");
    show(chooseLanguage([asked, setting("language"), ...navigator.languages]));
  };

  showChosen();
  addEventListener("settings", () => {
    showChosen();
    onChange();
  });
  button.addEventListener("click", () => {
    show(other());
    saveSetting("language", language());
    // Otherwise a reload would bring back the language that the address names.
    const address = new URL(location.href);
    if (address.searchParams.has("lang")) {
      address.searchParams.set("lang", language());
      history.replaceState(null, "", address);
    }
    onChange();
  });
}

function setUpTheme() {
  const button = byId("dark");
  const systemDark = matchMedia("(prefers-color-scheme: dark)");
  const systemTheme = () => (systemDark.matches ? "dark" : "light");
  const theme = () => setting("theme") ?? systemTheme();
  const show = () => {
    document.documentElement.dataset.theme = theme();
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

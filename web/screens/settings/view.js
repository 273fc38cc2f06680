/** @import { Language } from "../../services/i18n/catalogue.js" */
/** @import { Lettered } from "../../services/i18n/piece-letters.js" */
/** @import { Settings } from "../../services/storage/settings.js" */
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { creditsUrl } from "#packed";
import { showKeys } from "../../components/key-sheet/key-sheet.js";
import { page } from "../../components/page/page.js";
import { LANGUAGE_NAMES, LANGUAGES, language } from "../../services/i18n/catalogue.js";
import { lettersFor, PIECE_LETTERS } from "../../services/i18n/piece-letters.js";
import { BOARD_THEMES, setting } from "../../services/storage/settings.js";
import { radioCards } from "../../ui/choices.js";
import { fieldValue } from "../../ui/dom.js";
import { SettingsController } from "./controller.js";
import { t } from "./words.js";
import "./style.css";

export const Controller = SettingsController;

export const title = () => t("settings");

/**
 * @template {keyof Settings} Name
 * @param {SettingsController} controller
 * @param {Name} name
 * @param {string} legend
 * @param {[Settings[Name], unknown][]} choices Each value, with what shows it.
 */
function choicesFor(controller, name, legend, choices) {
  const onChoose = (/** @type {Settings[Name]} */ value) => controller.choose(name, value);
  return radioCards({ name, legend, current: setting(name), onChoose }, choices);
}

/** @param {SettingsController} controller */
function languageList(controller) {
  const options = LANGUAGES.map(
    (tag) =>
      html`<option value=${tag} lang=${tag} .selected=${live(tag === language())}>${LANGUAGE_NAMES[tag]}</option>`,
  );
  const choose = (/** @type {Event} */ event) =>
    controller.choose("language", /** @type {Language} */ (fieldValue(event)));
  return html`<div>
    <label for="language">${t("language")}</label>
    <select id="language" @change=${choose}>${options}</select>
  </div>`;
}

/** @param {SettingsController} controller */
function pieceLetters(controller) {
  const choices = Object.entries(PIECE_LETTERS).map(([tag, letters]) => [
    tag,
    [...letters].join(" "),
  ]);
  const group = {
    name: "pieceLetters",
    legend: t("pieceLetters"),
    current: lettersFor(language(), setting("pieceLetters")),
    onChoose: (/** @type {Lettered} */ tag) => controller.choose("pieceLetters", tag),
  };
  return radioCards(group, /** @type {[Lettered, string][]} */ (choices));
}

/** @param {SettingsController} controller */
export function view(controller) {
  /** @type {[Settings["board"], unknown][]} */
  const boards = BOARD_THEMES.map((theme) => [
    theme,
    html`<span class="swatch" data-board=${theme}></span>${t(`${theme}Board`)}`,
  ]);
  const content = html`<div class="card">
      ${languageList(controller)}
      ${pieceLetters(controller)}
      ${choicesFor(controller, "theme", t("theme"), [
        [null, t("system")],
        ["light", t("light")],
        ["dark", t("dark")],
      ])}
      ${choicesFor(controller, "board", t("boardTheme"), boards)}
      ${choicesFor(controller, "plainWords", t("coachWords"), [
        [null, t("byStrength")],
        [true, t("plainWords")],
        [false, t("notation")],
      ])}
      ${choicesFor(controller, "newCards", t("newCards"), [
        [5, "5"],
        [10, "10"],
        [20, "20"],
        [0, t("noLimit")],
      ])}
      ${choicesFor(controller, "muted", t("sound"), [
        [false, t("on")],
        [true, t("off")],
      ])}
    </div>
    <p class="chips">
      <button type="button" class="plain" aria-keyshortcuts="?" @click=${showKeys}>${t("keys")}</button>
      <a id="credits" class="plain" href=${creditsUrl} target="_blank" rel="noopener">${t("credits")}</a>
    </p>
    <p class="muted">${t("privacy")}</p>`;
  return page({ name: "settings", title: title(), content });
}

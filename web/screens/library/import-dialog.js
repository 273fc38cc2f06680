/** @import { Entry } from "../../services/storage/record.js" */
import { language, t } from "../../services/i18n/catalogue.js";
import { askToFillIn, openDialog } from "../../ui/dialog.js";
import { button, element, relabel } from "../../ui/dom.js";
import { titleOf } from "../../services/storage/titles.js";
import { pastImports } from "../../services/library/import-job.js";

/** WHATWG's names, with a language that is written in each. */
// biome-ignore format: a table
const ENCODINGS = {
  "UTF-8": "", "UTF-16LE": "", "UTF-16BE": "",
  "windows-1252": "en de fr es", "windows-1250": "pl cs hu", "ISO-8859-2": "pl cs hu",
  "windows-1251": "ru uk", "KOI8-R": "ru", IBM866: "ru", "windows-1253": "el", "windows-1254": "tr",
  "windows-1255": "he", "windows-1256": "ar fa", "windows-1257": "lt lv et", "windows-1258": "vi",
  "windows-874": "th", "EUC-KR": "ko", GBK: "zh-Hans", Big5: "zh-Hant", Shift_JIS: "ja", "EUC-JP": "ja",
};

/** @returns {Record<string, string>} The label of each, by its name. "" has it detected. */
function encodingChoices() {
  const names = new Intl.DisplayNames(language(), { type: "language" });
  const labels = Object.entries(ENCODINGS).map(([name, tags]) => {
    const languages = tags.match(/\S+/g)?.map((tag) => names.of(tag));
    return [name, languages ? `${name} (${languages.join(", ")})` : name];
  });
  return { "": t("detectEncoding"), ...Object.fromEntries(labels) };
}

/** @param {(encoding: string | undefined) => void} onChosen */
export function askForEncoding(onChosen) {
  const fields = { encoding: { label: t("encodingField"), value: "", choices: encodingChoices() } };
  const parts = {
    title: t("readAgain"),
    text: t("readAgainDetail"),
    fields,
    action: t("importAction"),
  };
  askToFillIn(parts, ({ encoding }) => void onChosen(encoding || undefined));
}

/**
 * @param {Entry[]} entries
 * @param {(games: Entry[]) => void} onUndo
 */
function listOfImports(entries, onUndo) {
  const rows = pastImports(entries).map(({ games, time }) => {
    const date = new Date(time).toLocaleString(language(), {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const facts = t("pastImport", { date, count: games.length });
    const undo = button("plain", t("undoDelete"), () => onUndo(games));
    relabel(undo, t("undoThisImport", { facts }));
    const words = element("span", {}, element("strong", {}, titleOf(games[0])), facts);
    return element("li", {}, words, undo);
  });
  if (rows.length === 0) return [];
  const summary = element("summary", {}, t("pastImports"));
  return [element("details", { class: "past-imports" }, summary, element("ul", {}, ...rows))];
}

/**
 * @param {{ text: string, entries: Entry[] }} state
 * @param {object} actions
 * @param {(text: string) => void} actions.onText
 * @param {(encoding: string | undefined) => void} actions.onFiles
 * @param {(games: Entry[]) => void} actions.onUndo
 */
export function askForGames({ text, entries }, { onText, onFiles, onUndo }) {
  const attributes = { rows: "5", spellcheck: "false", "aria-label": t("pasteHere") };
  const box = element("textarea", { ...attributes, placeholder: t("pasteHere") }, text);
  const options = Object.entries(encodingChoices()).map(([name, label]) => new Option(label, name));
  const encoding = element("select", {}, ...options);
  const choose = button("plain", t("chooseFiles"), () => {
    dialog.close();
    onFiles(encoding.value || undefined);
  });
  const past = listOfImports(entries, (games) => {
    dialog.close();
    onUndo(games);
  });
  const dialog = openDialog({
    title: t("importGames"),
    text: t("importDetail"),
    content: [
      box,
      element("div", { class: "fields" }, element("label", {}, t("encodingOfFiles"), encoding)),
      ...past,
    ],
    buttons: [element("button", { class: "primary" }, t("importText")), choose],
    decline: t("cancel"),
  });
  dialog.addEventListener("submit", () => onText(box.value));
}

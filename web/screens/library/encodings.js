import { language } from "../../services/i18n/catalogue.js";
import { t } from "./words.js";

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
export function encodingChoices() {
  const names = new Intl.DisplayNames(language(), { type: "language" });
  const labels = Object.entries(ENCODINGS).map(([name, tags]) => {
    const languages = tags.match(/\S+/g)?.map((tag) => names.of(tag));
    return [name, languages ? `${name} (${languages.join(", ")})` : name];
  });
  return { "": t("detectEncoding"), ...Object.fromEntries(labels) };
}

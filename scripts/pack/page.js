import { readFileSync } from "node:fs";
import LANGUAGES from "../../locales/languages.json" with { type: "json" };

/** The only hosts that the page may call. web/services/fetch/ does so when the player asks. */
export const GAME_SITES = "https://lichess.org https://api.chess.com";

/** @param {string} key Of a message that shows with no script to choose a language. */
const inEveryLanguage = (key) =>
  Object.keys(LANGUAGES)
    .map((tag) => {
      const text = JSON.parse(readFileSync(`locales/${tag}/boot.json`, "utf8"))[key];
      return `<p lang="${tag}">${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</p>`;
    })
    .join("");

/**
 * Makes the source's index.html into a page to ship.
 *
 * @param {string} source
 * @param {object} parts
 * @param {string[]} parts.policy What its Content-Security-Policy allows.
 * @param {string[]} parts.head Tags.
 * @param {string[]} [parts.foot] Tags for the end of the body.
 * @param {string} parts.icon A URL.
 */
export function fillPage(source, { policy, head, foot = [], icon }) {
  const rules = ["default-src 'none'", ...policy, "base-uri 'none'", "form-action 'none'"];
  const tags = [
    `<meta http-equiv="Content-Security-Policy" content="${rules.join("; ")}">`,
    `<link rel="icon" href="${icon}">`,
    ...head,
  ];
  const [top, middle, end] = source
    .replace(/<!-- boot\.json (\w+) -->/g, (_, key) => inEveryLanguage(key))
    .replace(/<!-- unbuilt -->.*?<!-- \/unbuilt -->|<!--.*?-->/gs, "")
    .replace(/\n\s+/g, "\n")
    .replaceAll("web/app/icons/icon.svg", icon)
    .split(/(?=<\/head>|<\/body>)/);
  return [top, ...tags, middle, ...foot, end].join("");
}

// dist/lib/malpan.d.ts: one file, from web/api/malpan.d.ts and the JSDoc of what that exports.

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { readText } from "./notices.js";

const TSC = ["node_modules/typescript/bin/tsc", "--project", "web/api/tsconfig.declarations.json"];
const REEXPORT = /^export (type )?\{ (\w+) \} from "\.\/([\w-]+)\.js";\n/gm;
const COMMENT = String.raw`/\*\*(?:(?!\*/)[\s\S])*\*/\n`;

/**
 * The types are in the signature, so only a comment's words are kept.
 *
 * @param {string} comment
 */
function withoutTags(comment) {
  const words = comment.replace(/[\s*]*@[\s\S]*\*\//, " */");
  return /\w/.test(words) ? words.replace(/\/\*\*\n +\* /, "/** ") : "";
}

/**
 * A class that the module does not export is only a shape to its users.
 *
 * @param {string} declaration
 */
const asInterface = (declaration) =>
  declaration
    .replace("declare class", "interface")
    .replaceAll("protected ", "")
    .replace(new RegExp(`^ +#private;\n|^(?: +${COMMENT})? +constructor\\([^]*?\\);\n`, "gm"), "");

/** @param {RegExpExecArray} reexport */
async function declarationOf([, isType, name, file]) {
  const pattern = `^(?:${COMMENT})?export declare (?:class ${name} [\\s\\S]*?^}|function ${name}\\(.*)\n`;
  const found = (await readText(`build/declarations/${file}.d.ts`)).match(new RegExp(pattern, "m"));
  if (!found) throw new Error(`web/api/${file}.js declares no ${name}.`);
  return (isType ? asInterface(found[0]) : found[0]).replace(
    new RegExp(` *${COMMENT}`, "g"),
    withoutTags,
  );
}

export async function declarations() {
  await promisify(execFile)(process.execPath, TSC);
  const source = await readText("web/api/malpan.d.ts");
  const calls = await Promise.all([...source.matchAll(REEXPORT)].map(declarationOf));
  // The source's `Malpan` is the page's. Two interfaces of one name are merged into the whole.
  const whole = calls.map((call) => call.replace(/WholeMalpan( extends Malpan)?/, "Malpan"));
  return [...whole, source.replace(REEXPORT, "").replace(/^(\/\/.*\n)+\n/, "")].join("\n");
}

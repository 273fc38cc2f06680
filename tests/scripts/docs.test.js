import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { filesUnder } from "../install/support.js";

const FOLDERS = [".ci", ".github", "bin", "cmake", "docs", "engine", "scripts", "tests", "web"];

const files = [
  ...readdirSync(".", { withFileTypes: true }).flatMap((each) => (each.isFile() ? each.name : [])),
  ...FOLDERS.flatMap((folder) => filesUnder(folder).map((file) => `${folder}/${file}`)),
];

const proseOf = (page) => readFileSync(page, "utf8").replace(/^ *```.*?^ *```/gms, "");

/** As GitHub makes them: a heading that is repeated gets "-1", "-2" and so on. */
function anchorsOf(page) {
  const names = [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/\]\(.*?\)|[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
  return names.map((name, place) => {
    const earlier = names.slice(0, place).filter((other) => other === name).length;
    return earlier === 0 ? name : `${name}-${earlier}`;
  });
}

function resolves(file, folder, target) {
  const [path, anchor] = target.split("#");
  const page = path === "" ? file : join(folder, path);
  return existsSync(page) && (anchor === undefined || anchorsOf(page).includes(anchor));
}

function assertAllResolve(links) {
  assert.ok(links.length > 0);
  const broken = links.filter(({ file, folder, target }) => !resolves(file, folder, target));
  assert.deepEqual(
    broken.map(({ file, target }) => `${file}: ${target}`),
    [],
  );
}

test("every relative link in a Markdown file leads to a file, and to its heading", () => {
  const linksOf = (file) => {
    const text = proseOf(file).replace(/`[^`\n]*`/g, "");
    const links = [...text.matchAll(/\]\((?![a-z]+:)([^)\s]+)/g)];
    return links.map(([, target]) => ({ file, folder: dirname(file), target }));
  };
  assertAllResolve(files.filter((file) => file.endsWith(".md")).flatMap(linksOf));
});

test("every page of the manual that the source names exists", () => {
  const pagesOf = (file) => {
    const names = readFileSync(file, "latin1").match(/(?<![\w/])docs\/[\w/-]+\.md(#[\w-]+)?/g);
    return (names ?? []).map((target) => ({ file, folder: ".", target }));
  };
  assertAllResolve(files.filter((file) => !file.endsWith(".md")).flatMap(pagesOf));
});

// Fifty boards from the packed npm package, on a page of another origin with the least policy. Each
// browser's tests run this with their own driver.

import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import { GAME, GAME_END, PUZZLE, startBlog } from "./browser/blog.js";
import { emptyFolder, ROOT, run } from "./install/support.js";
import { until } from "./webkit/driver.js";

const KINDS = ['<malpan-board id="diagram"></malpan-board>', GAME, PUZZLE, PUZZLE];
const PLAY = '<malpan-board id="play" mode="play" rating="800"></malpan-board>';

/** Ids end in the board's place. The second puzzle of every five boards is in Korean. */
const BOARDS = Array.from({ length: 50 }, (_, place) =>
  (KINDS[place % 5] ?? PLAY).replace(
    /id="(\w+)"/,
    `id="$1${place}"${place % 5 === 3 ? ' lang="ko"' : ""}`,
  ),
);

/** In the page, before the boards' script. */
function watch() {
  window.seen = { problems: [], events: [], workers: 0, engines: 0 };
  for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
    addEventListener(type, ({ message, reason, violatedDirective, blockedURI }) => {
      // The browser's own request for an icon.
      if (blockedURI?.endsWith("favicon.ico")) return;
      window.seen.problems.push(String(message ?? reason ?? violatedDirective));
    });
  }
  for (const type of ["move", "solved"]) {
    addEventListener(type, ({ target, detail }) =>
      window.seen.events.push(
        `${target.id} ${type === "move" ? (detail.verdict ?? detail.by) : "is solved"}`,
      ),
    );
  }
  window.Worker = class extends Worker {
    constructor(...values) {
      super(...values);
      window.seen.workers++;
    }
  };
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = (bytes, imports) => {
    if (!imports.primary) window.seen.engines++;
    return instantiate(bytes, imports);
  };
}

/** @returns {string} The installed package's dist/. */
function install(t) {
  const project = emptyFolder(t);
  run(project, `echo {} > package.json; npm pack --ignore-scripts "${ROOT}"`);
  run(project, "npm install --offline ./malpan-*.tgz");
  return join(dirname(run(project, `node -p 'require.resolve("malpan/board")'`).trim()), "..");
}

/**
 * @param {{ after(work: () => void): void }} t
 * @param {object} browser
 * @param {(url: string) => Promise<unknown>} browser.open
 * @param {(script: Function, ...values: unknown[]) => Promise<any>} browser.run
 * @param {(point: { x: number, y: number }) => Promise<unknown>} browser.click
 * @param {() => Promise<unknown>} browser.pressRight
 */
export async function tryFiftyBoards(t, browser) {
  const blog = await startBlog({ dist: install(t) });
  t.after(blog.stop);
  const { read } = blog.files;
  blog.files.read = async (name) => (name === "watch.js" ? `(${watch})()` : read(name));
  await browser.open(
    blog.pageWith(BOARDS.join(""), { head: `<script src="${blog.files.url}watch.js"></script>` }),
  );

  const fens = () =>
    browser.run(() =>
      [...document.querySelectorAll("malpan-board")].map((each) => each.dataset.fen ?? ""),
    );
  const seen = () => browser.run(() => window.seen);
  const hear = (event) => until(async () => (await seen()).events.includes(event), event);
  const textOf = (id) =>
    browser.run((id) => document.getElementById(id).shadowRoot.textContent, id);
  const middleOf = (id, name) => {
    const square = document.getElementById(id).shadowRoot.querySelector(`[data-square=${name}]`);
    square.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = square.getBoundingClientRect();
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  };
  const click = async (id, names) => {
    for (const name of names.match(/../g))
      await browser.click(await browser.run(middleOf, id, name));
  };

  await until(async () => (await fens()).filter(Boolean).length === 50, "fifty boards");
  const before = await fens();
  await click("game46", "e4");
  for (let ply = 0; ply < 4; ply++) await browser.pressRight();
  await click("puzzle47", "d2d8");
  await hear("puzzle47 opponent");
  await click("puzzle47", "d1d8");
  await hear("puzzle47 is solved");
  assert.equal((await seen()).workers, 0);
  const changed = (await fens()).flatMap((fen, place) => (fen === before[place] ? [] : [fen]));
  assert.deepEqual(changed, [GAME_END, "3R2k1/5ppp/8/8/8/8/5PPP/6K1 b - - 0 2"]);

  // The worker has all three jobs at once, in two languages.
  await click("play49", "e2e4");
  await click("puzzle48", "d1a1");
  await click("puzzle42", "d1a1");
  for (const event of ["play49 opponent", "puzzle48 wrong", "puzzle42 wrong"]) await hear(event);
  assert.match(await textOf("puzzle48"), /정답이 아닙니다\.\s+Ra1[가-힣].*Rxa1/);
  assert.match(await textOf("puzzle42"), /That is not it\.\s+Ra1 [a-z].*Rxa1/);

  const { problems, workers, engines } = await seen();
  assert.deepEqual({ problems, workers, engines }, { problems: [], workers: 1, engines: 1 });
  const names = blog.files.sent.map(({ name }) => name);
  assert.deepEqual(names, [...new Set(names)]);
  const stored = await browser.run(
    () => localStorage.length + sessionStorage.length + document.cookie.length,
  );
  assert.equal(stored, 0);
}

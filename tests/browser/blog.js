// Somebody else's page, on one origin, with our boards from another.

import { readFile } from "node:fs/promises";
import { startHost } from "./host.js";

export const GAME_END = "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3";
export const GAME = `<malpan-board id="game" mode="game">
  [White "Ann"] [Black "Bo"] [WhiteElo "1500"] [Result "1/2-1/2"]

  1. e4 { Best by test. [%cal Gg1f3] } e5 (1... c5 2. Nf3) 2. Nf3 Nc6 1/2-1/2
</malpan-board>`;

export const PUZZLE_FEN = "r5k1/5ppp/8/8/8/8/3R1PPP/3R2K1 w - - 0 1";
export const PUZZLE = `<malpan-board id="puzzle" mode="puzzle" fen="${PUZZLE_FEN}">
  1. Rd8+ Rxd8 2. Rxd8#
</malpan-board>`;

/** The manual's own, for the boards' files at that address. */
async function leastPolicy(address) {
  const manual = await readFile("docs/dev/embedding.md", "utf8");
  const [, policy] = /^Content-Security-Policy:([^`]+)/m.exec(manual);
  return policy.replace(/\s+/g, " ").replaceAll("https://example.org", new URL(address).origin);
}

/**
 * `files` is the host of the boards' files, and `host` the page's, whose `policy` a test can change.
 * It serves whatever is put in `own`, too.
 *
 * @param {{ folder?: string, dist?: string, gzip?: boolean }} [options] `folder` is within `dist`.
 */
export async function startBlog({ folder = "lib", dist = "dist", gzip = false } = {}) {
  const [files, host] = await Promise.all([startHost({ gzip }), startHost()]);
  files.read = (name) => readFile(`${dist}/${folder}/${name}`);
  files.headers["Access-Control-Allow-Origin"] = "*";
  const own = {};
  host.read = async (name) => own[name];
  const blog = {
    files,
    own,
    script: `${files.url}malpan-board.js`,
    policy: await leastPolicy(files.url),
    /** Gives the page's address. */
    pageWith(body, { lang = "en", head = "" } = {}) {
      host.headers = blog.policy ? { "Content-Security-Policy": blog.policy } : {};
      own["index.html"] = `<!doctype html><html lang="${lang}"><meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1"><title>A blog</title>
        <script type="module" src="${blog.script}"></script>${head}
        <main><h1>A blog</h1>${body}</main>`;
      return host.url;
    },
    stop() {
      files.stop();
      host.stop();
    },
  };
  return blog;
}

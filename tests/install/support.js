// Empty folders, a repository to install from, and the manual's own examples to run in them.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
} from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { sample } from "../sample.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const VERSION = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).version;

// A user's shell has none of what make, git's hooks and the test runner hand down.
const HANDED_DOWN = /^(MAKEFLAGS|MAKELEVEL|NODE_TEST_CONTEXT|GIT_(DIR|INDEX_FILE|WORK_TREE))$/;

export const environment = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !HANDED_DOWN.test(name))),
  CMAKE_BUILD_PARALLEL_LEVEL: process.env.JOBS ?? String(cpus().length),
  // Clones and consumers lie under it, so that each run finds what the last one compiled.
  CCACHE_BASEDIR: realpathSync(tmpdir()),
  npm_config_audit: "false",
  npm_config_fund: "false",
  npm_config_prefer_offline: "true",
  npm_config_update_notifier: "false",
  // npx must never fetch somebody else's package of our name.
  npm_config_yes: "false",
};

const FROM_A_CLONE = sample(["cmake", "fetch-content", "pack", "git", "npm-ci", "failure"]);

/** The options of a test that starts from a clone of its own, which is slow. */
export const route = (name) => ({ skip: !FROM_A_CLONE.includes(name) && "Not in this sample." });

export function emptyFolder(t, name = "malpan user ") {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), name)));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs lines of shell, and returns `{ status, stdout, stderr }`. */
export const attempt = (cwd, script) =>
  spawnSync("bash", ["-ec", script], { cwd, env: environment, encoding: "utf8", maxBuffer: 1e8 });

/** Runs lines of shell that must succeed, and returns what they print. */
export function run(cwd, script) {
  const { status, stdout, stderr } = attempt(cwd, script);
  assert.equal(status, 0, `${script}\n${stdout}\n${stderr}`);
  return stdout;
}

/** What a fresh clone would hold if the working tree were committed now. */
export function freshClone(t) {
  const folder = emptyFolder(t, "malpan-clone-");
  for (const file of run(ROOT, "git ls-files -z --cached --others --exclude-standard").split(
    "\0",
  )) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(folder, file));
  }
  run(
    folder,
    `git init --quiet
     git symbolic-ref HEAD refs/heads/main
     git add --all
     git -c user.name=Test -c user.email=test@example.invalid -c commit.gpgsign=false \
       commit --quiet --no-verify --message Test`,
  );
  return folder;
}

export const filesUnder = (folder) =>
  readdirSync(folder)
    .flatMap((name) =>
      statSync(join(folder, name)).isDirectory()
        ? filesUnder(join(folder, name)).map((inner) => `${name}/${inner}`)
        : [name],
    )
    .sort();

/** The manual's code in `language` under `heading`, with each `/path/to/NAME` from `paths`. */
export function example(heading, language, paths = {}) {
  const manual = readFileSync(join(ROOT, "docs/dev/installing.md"), "utf8");
  const section = manual.split(/^##+ /m).find((text) => text.startsWith(`${heading}\n`));
  const code = section?.match(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "ms"))?.[1];
  assert.ok(code, `docs/dev/installing.md has no ${language} under "${heading}"`);
  return code.replace(/\/path\/to\/(\w+)/g, (_, name) => paths[name]);
}

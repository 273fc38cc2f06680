/** @import { Files } from "./bundle.js" */
/** @import { Parts } from "./parts.js" */
import { readFile } from "node:fs/promises";
import { placeBoard } from "./board.js";
import { ENGINE_CATALOGUES } from "./board-words.js";
import { bundleOne, CLASSIC, sha256, withHash } from "./bundle.js";
import { bundleApp } from "./chunks.js";
import { readText } from "./notices.js";
import { fillPage, GAME_SITES } from "./page.js";
import { wasmFilesOf } from "./wasms.js";

const ICON_SIZES = [192, 512];

/** @param {{ src: string, sizes: string }[]} icons */
const manifestOf = (icons) =>
  JSON.stringify({
    name: "Malpan",
    description: "Chess in your browser: no server, no account, a tiny download.",
    start_url: "./",
    display: "standalone",
    background_color: "#f4efe6",
    theme_color: "#1c7565",
    icons: icons.map((icon) => ({ ...icon, type: "image/png", purpose: "any maskable" })),
  });

/**
 * dist/site/
 *
 * @param {Parts} parts
 * @returns {Promise<Files>}
 */
export async function siteFiles(parts) {
  /** @type {Files} */
  const hashed = new Map();
  /** @type {Record<string, string>} Each one's name with its hash, by that without. */
  const names = {};
  /** @type {(name: string, content: string | Uint8Array) => string} */
  const add = (name, content) => {
    names[name] = withHash(name, content);
    hashed.set(names[name], content);
    return names[name];
  };

  /** @param {Parts["wasms"][number]} wasm */
  const addWasm = ({ name, bytes }) => add(`${name === "first" ? "malpan" : name}.wasm`, bytes);
  /** @param {string} name */
  const beside = (name) => `new URL("${name}", import.meta.url).href`;
  const app = await bundleApp({
    wasmFiles: wasmFilesOf(parts.wasms, (wasm) => beside(addWasm(wasm))),
    networkUrl: beside(add("network.nnue", parts.network)),
    humanModelUrl: beside(add("model.human", parts.humanModel)),
    detectorUrl: beside(add("detector.wasm", parts.detector)),
    workerUrl: beside(add("worker.js", parts.worker)),
    openingsUrl: beside(add("openings.json", parts.openings)),
    puzzleUrls: `[${parts.puzzles.map(({ name, text }) => beside(add(name, text)))}]`,
    ratingBookUrl: beside(add("ratings.book", parts.ratingBook)),
    creditsUrl: '"credits.txt"',
    serviceWorkerUrl: '"sw.js"',
  });
  for (const [name, content] of app.files) hashed.set(name, content);

  const icons = [];
  for (const size of ICON_SIZES) {
    const src = add(`icon${size}.png`, await readFile(`web/app/icons/icon-${size}.png`));
    icons.push({ src, sizes: `${size}x${size}` });
  }
  const pieces = add("pieces.svg", parts.pieces);
  const unstamped = fillPage(parts.page, {
    policy: [
      "script-src 'self' 'wasm-unsafe-eval'",
      ...["style", "img", "manifest"].map((kind) => `${kind}-src 'self'`),
      `connect-src 'self' ${GAME_SITES}`,
    ],
    head: [
      `<link rel="stylesheet" href="${add("style.css", parts.style.replace("pieces.svg", pieces))}">`,
      `<link rel="preload" as="image" href="${pieces}">`,
      `<script defer src="${add("gate.js", parts.gate)}"></script>`,
      `<script type="module" src="${app.entry}"></script>`,
      ...app.preloads.map((name) => `<link rel="modulepreload" href="${name}">`),
      `<link rel="preload" as="fetch" href="${addWasm(parts.wasms[0])}">`,
      '<link rel="manifest" href="manifest.webmanifest">',
      `<link rel="apple-touch-icon" href="${icons[0].src}">`,
    ],
    icon: add("icon.svg", parts.icon),
  });

  // The embedded board runs on the page's own files.
  for (const [name, content] of parts.board.files) add(name, content);
  names["first.wasm"] = names["malpan.wasm"];
  for (const { tag, name } of ENGINE_CATALOGUES) {
    names[`${tag}-${name}.js`] = `${tag}-${name}-${app.hash}.js`;
  }
  const frame = fillPage(await readText("web/embed/board.html"), {
    policy: [
      "script-src 'self' 'wasm-unsafe-eval'",
      ...["img", "connect"].map((kind) => `${kind}-src 'self'`),
      // In a sandbox its own files are of another origin.
      "worker-src 'self' blob:",
    ],
    head: [add("frame.js", await bundleOne("web/embed/frame.js")), "malpan-board.js"].map(
      (name) => `<script type="module" src="${name}"></script>`,
    ),
    icon: names["icon.svg"],
  });

  // These keep their names: browsers and people look for them there.
  const named = {
    "manifest.webmanifest": manifestOf(icons),
    "credits.txt": parts.credits,
    "board.html": frame,
    "malpan-board.js": placeBoard(parts.board.script, names, "credits.txt"),
  };
  const id = sha256([unstamped, ...hashed.keys(), ...Object.values(named)].join(), "hex").slice(
    0,
    16,
  );
  const integrities = Object.fromEntries([
    ...Object.keys(named).map((name) => [name, ""]),
    // The board's script names the build's files, so another build's will not do.
    ...[...hashed, ["malpan-board.js", named["malpan-board.js"]]].map(([name, content]) => [
      name,
      `sha256-${sha256(content, "base64")}`,
    ]),
  ]);
  const serviceWorker = await bundleOne("web/app/offline/service-worker.js", {
    ...CLASSIC,
    define: { BUILD: JSON.stringify({ id, integrities }) },
  });

  return new Map([
    ...hashed,
    ...Object.entries(named),
    ["index.html", unstamped.replace("</head>", `<meta name="build" content="${id}"></head>`)],
    ["sw.js", serviceWorker],
  ]);
}

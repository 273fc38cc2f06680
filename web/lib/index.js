// The public module. Its contract is malpan.d.ts, which the type checker holds it to.

/** @import { LoadOptions, Malpan } from "./malpan.js" */
import { Arguments } from "./arguments.js";
import { MalpanError, unwrap } from "./errors.js";
import { EngineGame } from "./game.js";
import { useNetwork, useNetworkBeside } from "./network.js";
import { perft } from "./perft.js";
import { createTree, EnginePgnReader, readPgn } from "./pgn.js";
import { gauge, review } from "./review.js";
import { search } from "./search.js";
import { setUp } from "./set-up.js";
import { startEngine } from "./wasm.js";

export { MalpanError };

/**
 * @param {LoadOptions} [options]
 * @returns {Promise<Malpan>}
 */
export async function load(options = {}) {
  const wasm = options?.wasm;
  if (wasm !== undefined && !(wasm instanceof ArrayBuffer || ArrayBuffer.isView(wasm))) {
    throw new MalpanError("invalid-argument", "The wasm option takes the bytes of malpan.wasm.");
  }
  const engine = await startEngine(wasm);
  const check = new Arguments(engine);
  check.options(options, ["lang", "wasm", "network"]);
  const { lang = "en", network = true } = options;
  /** @param {string} tag */
  const setLanguage = (tag) => unwrap(engine.setLanguage(check.text(tag, "lang")));
  setLanguage(lang);
  if (typeof network !== "boolean") useNetwork(engine, network);
  const networkError = network === true ? await useNetworkBeside(engine) : null;

  return {
    evaluation: network && !networkError ? "network" : "hand-written",
    networkError,
    createGame: (more) => new EngineGame(engine, more),
    readPgn: (input, more) => readPgn(engine, input, more),
    openPgn: (input) => new EnginePgnReader(engine, input),
    createTree: (more) => createTree(engine, more),
    setUp: (more) => setUp(engine, more),
    perft: (fen, depth, rules, more) => perft(engine, fen, depth, rules, more),
    search: (more) => search(engine, more),
    review: (more) => review(engine, more),
    gauge: (score) => gauge(engine, score),
    bench: () => unwrap(engine.bench()),
    setLanguage,
  };
}

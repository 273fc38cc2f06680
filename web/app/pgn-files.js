import { detectorUrl } from "#packed";
import { PgnFiles } from "../lib/pgn-files.js";
import { read } from "../lib/wasm.js";

/** The detector of encodings is fetched by the first import that needs it. */
export const pgnFiles = new PgnFiles(() => read(new URL(detectorUrl)));

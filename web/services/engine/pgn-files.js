import { detectorUrl } from "#packed";
import { PgnFiles } from "../../api/pgn-files.js";
import { read } from "../../api/wasm.js";

/** The detector of encodings is fetched by the first import that needs it. */
export const pgnFiles = new PgnFiles(() => read(new URL(detectorUrl)));

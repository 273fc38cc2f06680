// The calls for sets are in the page's wasms alone.

import { readFileSync } from "node:fs";
import { startInParts } from "../web/api/in-parts.js";
import { useNetwork } from "../web/api/network.js";
import { setCalls } from "../web/api/set-exercises.js";

const part = (name) => readFileSync(`build/wasm/page-${name}.wasm`);
const messages = (name) => JSON.parse(readFileSync(`locales/en/${name}.json`, "utf8"));

const wasm = await startInParts(part("first"));
for (const name of ["search", "coach"]) await wasm.add(part(name));
wasm.useMessages({ ...messages("engine"), ...messages("engine-coach") });
useNetwork(wasm.engine, readFileSync("engine/nnue/malpan.nnue"));

export const calls = setCalls(wasm.engine);

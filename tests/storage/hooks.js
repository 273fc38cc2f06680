// Lets Node import the page's modules that have no DOM: with the built module for the engine.

import { registerHooks } from "node:module";

const from = (path) => new URL(path, import.meta.url).href;

registerHooks({
  resolve(specifier, context, next) {
    if (specifier === "#packed") {
      return {
        url: 'data:text/javascript,export const openingsUrl = "data:,";',
        shortCircuit: true,
      };
    }
    const resolved = next(specifier, context);
    const isModule = resolved.url === from("../../web/lib/index.js");
    return isModule ? { ...resolved, url: from("../../dist/lib/malpan.js") } : resolved;
  },
});

const stored = {};
const methods = {
  getItem: (key) => stored[key] ?? null,
  setItem: (key, value) => Object.assign(stored, { [key]: value }),
  removeItem: (key) => delete stored[key],
};

Object.assign(globalThis, {
  localStorage: Object.setPrototypeOf(stored, methods),
  document: { documentElement: {}, querySelectorAll: () => [] },
  dispatchEvent() {},
  // Each device is alone, and a channel would keep Node running.
  BroadcastChannel: undefined,
});

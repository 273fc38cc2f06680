// What a browser can do to the page, for as long as a test lasts.

import { BroadcastChannel } from "node:worker_threads";

const refuse = (name) => () => {
  throw new DOMException(name, name);
};

/** Each way that storage fails. It returns what ends the failure. */
export const FAILURES = {
  full: (t) =>
    restoreOf(t.mock.method(IDBObjectStore.prototype, "put", refuse("QuotaExceededError"))),
  unreadable: (t) =>
    restoreOf(t.mock.method(IDBDatabase.prototype, "transaction", refuse("UnknownError"))),
};

const restoreOf =
  ({ mock }) =>
  () =>
    mock.restore();

/** Tabs that are opened from now on hear each other, and share locks. */
export function connectTabs(t) {
  const channels = [];
  globalThis.BroadcastChannel = class extends BroadcastChannel {
    constructor(name) {
      super(name);
      channels.push(this);
    }
    /** A browser drops what nobody can hear. */
    postMessage(message) {
      if (channels.includes(this)) super.postMessage(message);
    }
  };
  const held = new Set();
  const locks = {
    query: async () => ({ held: [...held].map((name) => ({ name })) }),
    async request(name, _, keep) {
      if (held.has(name)) return keep(null);
      held.add(name);
      await keep({ name });
      held.delete(name);
    },
  };
  Object.defineProperty(navigator, "locks", { value: locks, configurable: true });
  t.after(() => {
    for (const channel of channels.splice(0)) channel.close();
    globalThis.BroadcastChannel = undefined;
    delete navigator.locks;
  });
}

/** Counts the values that are read from one store. */
export function countReads(t, store) {
  const reads = { values: 0 };
  for (const name of ["get", "getAll"]) {
    const real = IDBObjectStore.prototype[name];
    t.mock.method(IDBObjectStore.prototype, name, function (...given) {
      const request = real.apply(this, given);
      request.addEventListener("success", () => {
        if (this.name === store) reads.values += name === "get" ? 1 : request.result.length;
      });
      return request;
    });
  }
  return reads;
}

// A page without a DOM, for trying controllers: the real engine and storage, and a record of the rest.

import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { readAddress } from "../../web/services/base/address.js";
import { runExerciseTask } from "../../web/services/engine/exercise-task.js";
import { language, setLanguage } from "../../web/services/i18n/catalogue.js";
import { CardStore } from "../../web/services/storage/cards.js";
import { ClassResultStore } from "../../web/services/storage/class-results.js";
import { HomeworkStore } from "../../web/services/storage/homework.js";
import { Library } from "../../web/services/storage/library.js";
import { ProgressStore } from "../../web/services/storage/progress.js";
import { RepertoireStore } from "../../web/services/storage/repertoire.js";
import { SetStore } from "../../web/services/storage/sets.js";
import { malpan } from "../lib/support.js";

const STORES = [
  CardStore,
  ProgressStore,
  RepertoireStore,
  SetStore,
  HomeworkStore,
  ClassResultStore,
];

/** Waits for work that nobody awaits, such as an autosave. */
export async function settle() {
  for (let turn = 0; turn < 60; turn++) await new Promise(setImmediate);
}

/** Does a job only when the test calls `finish` or `fail`. */
class HeldWorker {
  network = { isMissing: false };
  job = null;

  constructor(all) {
    this.all = all;
    all.push(this);
  }

  another() {
    return new HeldWorker(this.all);
  }

  start() {}

  async fetchHumanModel() {
    this.hasHumanModel = true;
  }

  want(job) {
    this.job = job;
  }

  stop() {
    this.job = null;
  }

  finish() {
    const { task, onResult } = this.job;
    this.job = null;
    if (task.exercise) return onResult(runExerciseTask(malpan, task.exercise));
    onResult(task.search ? malpan.search(task.search) : malpan.review(task.review));
  }

  fail() {
    const { onFailure } = this.job;
    this.job = null;
    onFailure();
  }
}

/** The whole module's coach, which needs no download. */
class PresentCoach {
  async load(tag) {
    const annotate = (tree, saved) => {
      if (!tag) return tree.addReview(saved);
      malpan.setLanguage(tag);
      try {
        tree.addReview(saved);
      } finally {
        malpan.setLanguage(language());
      }
    };
    return { ...malpan, annotate };
  }
}

/** What the player has been shown, told and asked. */
class RecordedUi {
  notice = null;
  announced = [];
  sounds = [];
  downloads = [];
  #dialog = null;

  announce = (text) => this.announced.push(text);
  sound = (name) => this.sounds.push(name);
  download = (name, parts) => this.downloads.push({ name, file: new Blob(parts) });
  focusBoard() {}

  inform = (text, offer) => {
    this.notice = { text, tone: "plain", offer };
    this.announce(text);
  };

  warn = (text, offer) => {
    this.inform(text, offer);
    this.notice.tone = "refusal";
  };

  clearNotice = (only) => {
    if (!only || this.notice?.tone === only) this.notice = null;
  };

  ask = (read) =>
    new Promise((answer) => {
      this.#dialog = { read, answer };
    });

  fillIn = (read, accept) => {
    this.#dialog = { read, accept };
  };

  /** The question or the form that is open, as it now reads. */
  get dialog() {
    const open = this.#dialog?.read() ?? null;
    if (!open) this.answer(null);
    return open;
  }

  answer(value) {
    this.#dialog?.answer?.(value);
    this.#dialog = null;
  }

  /** Fills the form in, and returns what is wrong. */
  submit(changes) {
    const values = Object.entries(this.dialog.fields).map(([name, { value }]) => [name, value]);
    const fault = this.#dialog.accept({ ...Object.fromEntries(values), ...changes });
    if (!fault) this.#dialog = null;
    return fault;
  }
}

/** A tab, on storage of its own or on another's. */
export async function openContext(storage = new IDBFactory()) {
  for (const store of [localStorage, sessionStorage]) {
    if (storage !== globalThis.indexedDB) for (const key of Object.keys(store)) delete store[key];
  }
  globalThis.indexedDB = storage;
  for (const Store of STORES) Store.shared = new Store();
  await setLanguage("en");
  const events = new EventTarget();
  const workers = [];
  const context = {
    malpan,
    coach: new PresentCoach(),
    worker: new HeldWorker(workers),
    library: await new Library().open(),
    ui: new RecordedUi(),
    tab: {
      isHidden: false,
      on: (type, listener) => events.addEventListener(type, listener),
      afterPaint: (work) => setImmediate(work),
    },
    redraw: () => context.ui.dialog,
    go: (address, { cargo } = {}) => Object.assign(context, { address, cargo }),
    setAddress: (address) => Object.assign(context, { address }),

    storage,
    workers,
    fire: (type) => events.dispatchEvent(new Event(type)),
    async visit(controller, address, cargo) {
      context.address = address;
      context.ui.clearNotice();
      await controller.enter({ ...readAddress(address), cargo });
      await settle();
      return controller;
    },
  };
  return context;
}

/** @import { Language } from "../services/i18n/catalogue.js" */
/** @import { Settings } from "./settings.js" */
import { offlineWords } from "#packed-board";
import { letPageRun } from "../services/base/slices.js";
import { addLanguage, inLanguage } from "../services/i18n/catalogue.js";
import { element } from "../ui/dom.js";
import { liveRegion } from "../ui/live-region.js";
import { ATTRIBUTES } from "./attributes.js";
import "./style.css";
import { Board } from "./board.js";
import { loadEngine } from "./engine.js";
import { describeFault, Fault } from "./faults.js";
import { newerEmbed } from "./releases.js";
import { contentOf, readSettings } from "./settings.js";
import { readSource } from "./source.js";
import { sheets } from "./styles.js";
import {
  languageOf,
  pageIsParsed,
  preferredTheme,
  textOf,
  watchSurroundings,
} from "./surroundings.js";
import { t } from "./words.js";

/** Boards are set up one to a task, so that fifty do not freeze the page. */
let lastTurn = Promise.resolve();
const awaitTurn = () => {
  lastTurn = lastTurn.then(letPageRun);
  return lastTurn;
};

/** @param {Language} tag */
const loadWords = (tag) =>
  addLanguage(tag).catch(() => {
    throw new Fault("filesMissing");
  });

/**
 * Keeps an element's shadow root in step with its attributes and text: a board, or what is wrong.
 * Its constructor, `connect` and `disconnect` are called by earlier releases, and so must stay.
 */
export class Embed {
  #host;
  #onReplaced;
  #room = element("div", { class: "room", "data-board": "wood" });
  /** What is on show: the place that is kept while it loads, a board's frame, or a fault. */
  #shown = /** @type {HTMLElement} */ (element("div", { class: "frame waiting" }));
  /** It outlasts a change of content, and so does the focus in it. */
  #stage = element("div", { class: "stage" });
  #announce;
  #observer = new MutationObserver(() => this.#update());
  #stopWatching = () => {};
  /** @type {Board | null} */
  #board = null;
  /** Counts the updates, so that one which has been overtaken gives up. */
  #updates = 0;
  #isReplaced = false;

  /**
   * @param {HTMLElement} host
   * @param {(Newer: typeof Embed) => void} onReplaced It has stopped, for a later release to go on.
   */
  constructor(host, onReplaced) {
    this.#host = host;
    this.#onReplaced = onReplaced;
    const root = host.shadowRoot ?? host.attachShadow({ mode: "open", delegatesFocus: true });
    root.adoptedStyleSheets = sheets;
    root.replaceChildren(this.#room);
    this.#shown.append(element("div", { class: "empty" }), element("div", { class: "panel" }));
    this.#room.append(this.#shown);
    this.#announce = liveRegion(this.#room);
  }

  connect() {
    const text = { childList: true, characterData: true, subtree: true };
    this.#observer.observe(this.#host, { ...text, attributeFilter: [...ATTRIBUTES, "lang"] });
    this.#stopWatching();
    this.#stopWatching = watchSurroundings(() => this.#update());
    this.#board?.resume();
    this.#update();
  }

  disconnect() {
    // One that is only being moved is back by then, and goes on undisturbed.
    queueMicrotask(() => this.#host.isConnected || this.#stop());
  }

  #stop() {
    this.#updates++;
    this.#observer.disconnect();
    this.#stopWatching();
    this.#board?.pause();
  }

  async #update() {
    const update = ++this.#updates;
    const isLatest = () => update === this.#updates;
    const [host, tag] = [this.#host, languageOf(this.#host)];
    this.#room.lang = tag;
    this.#room.dataset.theme = preferredTheme();
    try {
      const settings = readSettings((name) => host.getAttribute(name));
      Object.assign(
        this.#room.dataset,
        { mode: settings.mode },
        settings.theme && { theme: settings.theme },
      );
      await pageIsParsed();
      if (isLatest()) await this.#open(settings, tag, isLatest);
    } catch (error) {
      const hasWords = await loadWords(tag).then(
        () => true,
        () => false,
      );
      const isMissing = !hasWords || (error instanceof Fault && error.key === "filesMissing");
      if ((isMissing && (await this.#giveWay())) || !isLatest()) return;
      const words = isMissing
        ? offlineWords[tag]
        : inLanguage(tag, () => [t("cannotShow"), describeFault(error), t("tryAgain")]);
      this.#showFault(
        words,
        isMissing || (error instanceof Fault && error.key === "sourceUnreachable"),
      );
    }
  }

  /**
   * @param {Settings} settings
   * @param {Language} tag
   * @param {() => boolean} isLatest
   */
  async #open(settings, tag, isLatest) {
    const { mode, src } = settings;
    const written = textOf(this.#host).trim();
    const content = contentOf(settings, written);
    const isSame = content === this.#board?.content;
    const [engine, text] = await Promise.all([
      loadEngine(tag, mode === "puzzle"),
      src && !isSame ? readSource(src) : written,
      loadWords(tag),
    ]);
    await awaitTurn();
    if (!isLatest()) return;
    if (isSame) return this.#board?.adjust(settings, tag);

    this.#board?.close();
    this.#board = null;
    const onFailure = () => this.#giveWay();
    const place = { host: this.#host, stage: this.#stage, announce: this.#announce, onFailure };
    this.#board = new Board(place, engine, { settings, language: tag, text, content });
    this.#show(this.#stage);
  }

  /** @returns {Promise<boolean>} Whether a newer release has taken over. */
  async #giveWay() {
    const Newer = await newerEmbed();
    if (Newer && !this.#isReplaced) {
      this.#isReplaced = true;
      this.#stop();
      this.#board?.close();
      this.#onReplaced(Newer);
    }
    return this.#isReplaced;
  }

  /**
   * @param {string[]} words
   * @param {boolean} mayPass Whether it came of a download, and so is worth another try.
   */
  #showFault([heading, cause, tryAgain], mayPass) {
    this.#board?.close();
    this.#board = null;
    this.#host.removeAttribute("data-fen");
    const words = [element("b", {}, heading), element("p", {}, cause)];
    const fault = element("div", { class: "fault", role: "alert" }, ...words);
    if (mayPass) {
      const retry = element("button", { type: "button", class: "chip" }, tryAgain);
      retry.addEventListener("click", () => this.#update());
      fault.append(retry);
    }
    // The same one would be spoken again.
    if (fault.textContent !== this.#shown.textContent) this.#show(fault);
  }

  /** @param {HTMLElement} part */
  #show(part) {
    if (part !== this.#shown) this.#shown.replaceWith(part);
    this.#shown = part;
  }
}

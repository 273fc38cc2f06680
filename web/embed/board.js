/** @import { Language } from "../services/i18n/catalogue.js" */
/** @import { BoardContext, BoardController } from "./context.js" */
/** @import { SharedEngine } from "./engine.js" */
/** @import { Settings } from "./settings.js" */
import { render } from "lit-html";
import { focusNear } from "../components/board/square-grid.js";
import { withoutBackticks } from "../services/base/engine-error.js";
import { OTHER_SIDE } from "../services/base/sides.js";
import { flipFrom } from "../services/games/position.js";
import { inLanguage } from "../services/i18n/catalogue.js";
import { DiagramController } from "./diagram-controller.js";
import { GameController } from "./game-controller.js";
import { PlayController } from "./play-controller.js";
import { PuzzleController } from "./puzzle-controller.js";
import { view } from "./view.js";

const CONTROLLERS = {
  diagram: DiagramController,
  game: GameController,
  puzzle: PuzzleController,
  play: PlayController,
};

/**
 * @typedef {object} Place
 * @property {HTMLElement} host
 * @property {HTMLElement} stage What it is drawn in.
 * @property {BoardContext["ui"]["announce"]} announce
 * @property {() => void} onFailure The worker could not do a job.
 */

/** One element's controller, with all that the app's shell would give it, and its drawing. */
export class Board {
  /** Why the last thing that the player tried was refused. */
  notice = "";
  /** @type {BoardController} */
  controller;
  #place;
  #context;
  #isFlipped = false;
  #isDue = false;
  #isClosed = false;
  /** @type {CustomEvent[]} They wait for the redraw, so that a listener finds the board as they say. */
  #events = [];

  /**
   * Throws if the text or a setting is refused.
   *
   * @param {Place} place
   * @param {SharedEngine} engine
   * @param {{ settings: Settings, language: Language, text: string, content: string }} given
   */
  constructor(place, engine, { settings, language, text, content }) {
    this.#place = place;
    this.settings = settings;
    this.language = language;
    this.content = content;
    const board = this;
    /** @type {BoardContext} */
    this.#context = {
      get language() {
        return board.language;
      },
      get engineMessages() {
        return engine.messages[board.language];
      },
      malpan: engine.callsFor(this),
      worker: engine.laneFor(this, place.onFailure),
      ui: {
        announce: place.announce,
        warn: (notice) => this.#notify(notice),
        clearNotice: () => this.#notify(""),
        // A page that someone else has written is no place to make a noise.
        sound() {},
      },
      tab: { isHidden: false },
      redraw: () => this.redraw(),
      emit: (type, detail) => {
        this.#events.push(new CustomEvent(type, { detail, bubbles: true, composed: true }));
        this.redraw();
      },
    };
    this.controller = new CONTROLLERS[settings.mode](this.#context, settings, text);
    this.#draw();
  }

  /** The controller's view, the way up that the element and the reader want it. */
  position() {
    const position = this.controller.board();
    const bottom = this.settings.orientation ?? position.bottom;
    return { ...position, bottom: this.#isFlipped ? OTHER_SIDE[bottom] : bottom };
  }

  /** @param {string} text */
  announce(text) {
    this.#place.announce(text);
  }

  flip() {
    inLanguage(this.language, () => flipFrom(this.#context.ui, this.position().bottom));
    this.#isFlipped = !this.#isFlipped;
    this.redraw();
  }

  /**
   * For a change that leaves the content as it is.
   *
   * @param {Settings} settings
   * @param {Language} language
   */
  adjust(settings, language) {
    if (settings.orientation !== this.settings.orientation) this.#isFlipped = false;
    this.settings = settings;
    if (language !== this.language) {
      this.language = language;
      this.notice = "";
      this.controller.reword?.();
    }
    this.redraw();
  }

  pause() {
    this.controller.pause?.();
  }

  resume() {
    this.controller.resume?.();
  }

  close() {
    this.pause();
    this.#isClosed = true;
  }

  redraw() {
    if (this.#isDue) return;
    this.#isDue = true;
    queueMicrotask(() => {
      this.#isDue = false;
      if (this.controller && !this.#isClosed) this.#draw();
    });
  }

  #draw() {
    const { host, stage } = this.#place;
    const position = this.position();
    const focused = focusNear(stage);
    inLanguage(this.language, () => render(view(this, position), stage));
    // When the control that has the focus goes, the keys stay with this board.
    if (focused && !focused.isConnected)
      /** @type {HTMLElement} */ (stage.querySelector(".board")).focus();
    if (host.dataset.fen !== position.fen) host.dataset.fen = position.fen;
    for (const event of this.#events.splice(0)) host.dispatchEvent(event);
  }

  /** @param {string} notice */
  #notify(notice) {
    this.notice = withoutBackticks(notice);
    if (notice) this.announce(notice);
    this.redraw();
  }
}

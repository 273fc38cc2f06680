/** @import { Address, Cargo } from "../services/base/address.js" */
/** @import { Context, Controller } from "../services/context.js" */
/** @import { Destination, Screen } from "./routes.js" */
import { addressOf, readAddress } from "../services/base/address.js";
import { fetchCatalogue, language, t, withWords } from "../services/i18n/catalogue.js";
import { announce } from "../ui/announcer.js";
import { closeDialogs } from "../ui/dialog.js";
import { clearNotice, warn, warnOfMissingFile } from "../ui/notice.js";
import { redraw } from "../ui/redraw.js";
import { ROUTES } from "./routes.js";

/** @typedef {{ destination: Destination | null, screen: Screen, controller: Controller }} Visit */

const HOME = addressOf("play");
/** Facebook adds the last. */
const NO_ADDRESS = ["", "#/", "#_=_"];
const LINK = /^#v\d/;

/** @type {[null, () => Promise<Screen>]} */
const NOT_FOUND = [null, () => import("./not-found.js")];

/** @param {string | undefined} name */
const routeOf = (name) => (name && Object.hasOwn(ROUTES, name) ? ROUTES[name] : NOT_FOUND);

const addressNow = () => readAddress(NO_ADDRESS.includes(location.hash) ? HOME : location.hash);

/**
 * Those that have come with their words. They must not wait for another's, which may never come.
 *
 * @type {Map<unknown, Screen>}
 */
const fetched = new Map();

/** @param {string | undefined} name */
async function fetchScreen(name) {
  const route = routeOf(name);
  // Its own words need not wait for its code.
  if (name && route !== NOT_FOUND) fetchCatalogue(language(), name).catch(() => {});
  const screen = fetched.get(route) ?? (await withWords(route[1]()));
  fetched.set(route, screen);
  return screen;
}

/** Fetches the first screen, while the engine is on its way. */
export async function prefetchScreen() {
  return LINK.test(location.hash) ? null : fetchScreen(addressNow()?.screen).catch(() => null);
}

/** Keeps the screen on show in step with the address. */
export class Router {
  /**
   * Null while one screen gives way to the next.
   *
   * @type {Visit | null}
   */
  current = null;
  /** Whether the screen, or the game or set on it, has been left and only waits to be drawn over. */
  hasLeft = false;
  /** @type {Map<Screen, Controller>} */
  controllers = new Map();
  context;
  /** The address of the screen on show. */
  #hash = HOME;
  #latest = 0;
  #queue = Promise.resolve();

  /** @param {Omit<Context, "go" | "setAddress">} services */
  constructor(services) {
    /** @type {Context} */
    this.context = {
      ...services,
      go: (address, { replace = false, cargo } = {}) => {
        const method = replace || address === location.hash ? "replaceState" : "pushState";
        history[method](null, "", address);
        this.follow(cargo);
      },
      setAddress: (address) => {
        // The player may be on the way elsewhere. Safari also limits how often it may change.
        if (location.hash === this.#hash && address !== this.#hash) this.#replace(address);
      },
    };
    addEventListener("popstate", () => this.follow());
  }

  /** @param {Cargo} [cargo] */
  follow(cargo) {
    const turn = ++this.#latest;
    return this.#arrive(() => turn !== this.#latest, cargo);
  }

  /**
   * @param {() => boolean} isOvertaken
   * @param {Cargo} [cargo]
   * @returns {Promise<void>}
   */
  async #arrive(isOvertaken, cargo) {
    if (LINK.test(location.hash)) return this.#openLink(isOvertaken);
    const address = addressNow() ?? { screen: "", query: {} };
    const screen = await fetchScreen(address.screen).catch((error) => {
      if (this.controllers.size === 0) throw error;
    });
    if (isOvertaken()) return;
    if (!screen) return warnOfMissingFile();
    // One screen has entered before the next does.
    const entered = this.#queue.then(() => {
      if (!isOvertaken()) return this.#enter(screen, { ...address, cargo });
    });
    this.#queue = entered.catch(() => {});
    return entered;
  }

  /**
   * A link gives way to the address of its screen, so that a reload does not open it again.
   *
   * @param {() => boolean} isOvertaken
   */
  async #openLink(isOvertaken) {
    const fragment = location.hash.slice(1);
    const link = await withWords(import("../services/links/refusal.js"))
      .then(({ linkOrRefusal }) => linkOrRefusal(fragment))
      .catch(() => "");
    if (isOvertaken()) return;
    if (typeof link !== "string") {
      history.replaceState(null, "", addressOf(link.screen));
      return this.follow({ link });
    }
    this.#replace(this.#hash);
    if (!this.current) await this.follow();
    if (link) warn(link);
    else warnOfMissingFile();
  }

  /**
   * @param {Screen} screen
   * @param {Address} address
   */
  async #enter(screen, address) {
    const before = this.current;
    const controller = this.controllers.get(screen) ?? new screen.Controller(this.context);
    const isAnother = before !== null && before.screen !== screen;
    this.controllers.set(screen, controller);
    this.current = null;
    this.hasLeft = isAnother || address.id !== readAddress(this.#hash)?.id;
    this.#hash = location.hash;
    closeDialogs();
    if (isAnother) before.controller.leave?.();
    clearNotice();
    if (isAnother) announce(t("arrived", { screen: screen.title() }));
    try {
      await controller.enter(address);
    } finally {
      this.hasLeft = false;
      this.current = { destination: routeOf(address.screen)[0], screen, controller };
      redraw();
    }
  }

  /** @param {string} address */
  #replace(address) {
    history.replaceState(null, "", address || HOME);
    this.#hash = location.hash;
  }
}

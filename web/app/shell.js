/** @import { Icon } from "../ui/icons.js" */
/** @import { Router } from "./router.js" */
/** @import { Destination, Screen } from "./routes.js" */
/** @import { CommonKey } from "../services/i18n/catalogue.js" */
import { html, nothing, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { addressOf } from "../services/base/address.js";
import { language, t } from "../services/i18n/catalogue.js";
import { drawDialogs } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { drawWith, redraw } from "../ui/redraw.js";

/** @type {[Destination, CommonKey, Icon][]} */
const DESTINATIONS = [
  ["play", "play", "pawn"],
  ["train", "train", "train"],
  ["library", "myGames", "games"],
  ["analysis", "analyseDestination", "analyse"],
  ["settings", "settings", "settings"],
];

const INPUT_EVENTS = ["pointerdown", "pointerup", "click", "keydown", "input", "change", "submit"];

/** @param {Destination | null | undefined} current */
function navigation(current) {
  const links = DESTINATIONS.map(
    ([name, key, picture]) =>
      html`<a class="to-${name}" href=${addressOf(name)} aria-current=${name === current ? "page" : nothing}
        >${icon(picture)}<span>${t(key)}</span></a
      >`,
  );
  const logo = document.querySelector("link[rel=icon]")?.getAttribute("href");
  return html`<p class="brand"><img src=${logo} alt="">${t("title")}</p>${links}`;
}

/** @param {Element} control Whether it has gone, and taken the keyboard's place with it. */
const hasGone = (control) =>
  (!control.isConnected || control.matches(":disabled")) &&
  [control, document.body].includes(/** @type {Element} */ (document.activeElement));

/** Draws the destinations and the screen on show. */
export class Shell {
  /** @type {Router | null} */
  router = null;
  #nav;
  #main;

  #hasScreen = false;
  #wantsBoard = false;

  /** @param {HTMLElement} root */
  constructor(root) {
    [this.#nav, this.#main] = /** @type {HTMLElement[]} */ ([...root.children]);
    drawWith(() => this.#draw());
    // A controller that has left has let go of what its controls act on.
    for (const type of INPUT_EVENTS) {
      const ignore = (/** @type {Event} */ event) => {
        if (!this.router?.hasLeft) return;
        event.stopPropagation();
        if (type === "submit") event.preventDefault();
      };
      this.#main.addEventListener(type, ignore, { capture: true });
    }
  }

  /** Whether a reload or a banner would disturb a game or a job. */
  get isBusy() {
    return [...(this.router?.controllers.values() ?? [])].some(({ isBusy }) => isBusy);
  }

  /** @param {Screen | null} screen The first, which is waiting for the engine. */
  showLoading(screen) {
    render(html`<div class="screen">${screen?.loading?.()}</div>`, this.#main);
    redraw();
  }

  focusBoard() {
    this.#wantsBoard = true;
    redraw();
  }

  #draw() {
    const visit = this.router?.current;
    if (!visit && this.#hasScreen) return drawDialogs();
    const focused = document.activeElement;
    // Setting it, even to what it is, restyles every element.
    if (document.documentElement.lang !== language()) document.documentElement.lang = language();
    this.#nav.setAttribute("aria-label", t("destinations"));
    const skip = html`<button type="button" class="skip primary" @click=${() => this.focusBoard()}>${t("skipNavigation")}</button>`;
    render([skip, navigation(visit?.destination)], this.#nav);
    if (!visit) return;

    const { screen, controller } = visit;
    const title = t("pageTitle", { screen: screen.title() });
    if (document.title !== title) document.title = title;
    // A screen keeps none of the last one's elements, even where their templates are the same.
    const content = keyed(screen, html`<div class="screen">${screen.view(controller)}</div>`);
    render(content, this.#main);
    this.#hasScreen = true;
    drawDialogs();

    if (this.#wantsBoard || (focused && hasGone(focused))) {
      (document.getElementById("board") ?? this.#main).focus({ preventScroll: true });
    }
    this.#wantsBoard = false;
  }
}

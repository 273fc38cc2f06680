import { until } from "./driver.js";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
export const KEYS = { enter: "\uE007", left: "\uE012", right: "\uE014", up: "\uE013" };
const [DOWN, UP] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));

const square = (name) => `#board [data-square=${name}]`;

/** In the page. The middle of the element, once a press there would reach it. */
function middleOf(selector) {
  const target = [...document.querySelectorAll(selector)].find(
    (each) => each.offsetParent && !each.disabled,
  );
  target?.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = target.getBoundingClientRect();
  const middle = { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  return target.contains(document.elementFromPoint(middle.x, middle.y)) && middle;
}

/** The page, as a player uses it. Whatever looks for something waits for it. */
export class Page {
  constructor(send) {
    this.send = send;
  }

  /** Runs a function in the page. */
  run(script, ...args) {
    return this.send("POST", "/execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  async element(selector) {
    const query = { using: "css selector", value: selector };
    return until(() => this.send("POST", "/element", query), selector);
  }

  /** Waits until the element's text, or else its attribute, matches. Gives that. */
  async read(selector, pattern = /./, attribute = null) {
    let last;
    const attempt = async () => {
      last = await this.run(
        (selector, attribute) => {
          const found = document.querySelector(selector);
          return attribute ? found.getAttribute(attribute) : found.value || found.textContent;
        },
        selector,
        attribute,
      );
      return pattern.test(last) && last;
    };
    return until(attempt, `${selector} to match ${pattern}`).catch((error) => {
      throw new Error(`${error.message} It has: ${last}`);
    });
  }

  fen(pattern) {
    return this.read("[data-fen]", pattern, "data-fen");
  }

  screen(name) {
    return this.element(`.screen > .${name}`);
  }

  async open(url) {
    await this.send("POST", "/frame", { id: null });
    await this.send("POST", "/url", { url: "about:blank" });
    await this.send("POST", "/url", { url });
    await this.#dropShadows();
  }

  async reload() {
    await this.send("POST", "/refresh", {});
    await this.#dropShadows();
  }

  async enterFrame() {
    await this.send("POST", "/frame", { id: await this.element("iframe") });
    await this.#dropShadows();
  }

  /** Without a GPU, blurring them takes most of each frame. */
  #dropShadows() {
    return this.run(() => document.documentElement.style.setProperty("--shadow", "none"));
  }

  /** Goes to an address of the page that is open. */
  async go(address) {
    await this.run((hash) => location.assign(hash), `#/${address}`);
    await this.screen(address.split(/[/?]/)[0]);
  }

  async #point(...actions) {
    const mouse = { type: "pointer", id: "mouse", parameters: { pointerType: "mouse" }, actions };
    await this.send("POST", "/actions", { actions: [mouse] });
  }

  async #moveTo(selector) {
    const middle = await until(() => this.run(middleOf, selector), selector);
    return { type: "pointerMove", duration: 0, ...middle };
  }

  async click(selector) {
    await this.#point(await this.#moveTo(selector), DOWN, UP);
  }

  async clickAt(point) {
    await this.#point({ type: "pointerMove", duration: 0, ...point }, DOWN, UP);
  }

  async clickSquares(names) {
    for (const name of names.match(/[a-h][1-8]/g)) await this.click(square(name));
  }

  /** From a square or a selector, to a square. */
  async drag(from, to) {
    await this.#point(
      await this.#moveTo(/^[a-h][1-8]$/.test(from) ? square(from) : from),
      DOWN,
      await this.#moveTo(square(to)),
      UP,
    );
  }

  /** For a file's input, the text is a path. */
  async type(selector, text) {
    await this.send("POST", `/element/${(await this.element(selector))[ELEMENT]}/value`, { text });
  }

  async press(...keys) {
    const actions = keys.flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    await this.send("POST", "/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }
}

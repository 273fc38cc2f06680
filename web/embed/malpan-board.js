// Defines <malpan-board>. The packer has it do nothing where there is no DOM, or a second time.

import { Embed } from "./embed.js";

// An earlier release takes it from this one, when its own files are gone. See releases.js.
export { Embed };

const NAME = "malpan-board";

if (!customElements.get(NAME)) {
  customElements.define(
    NAME,
    class extends HTMLElement {
      /** @type {Embed | null} */
      #embed = null;

      connectedCallback() {
        if (this.#embed) this.#embed.connect();
        else this.#handTo(Embed);
      }

      disconnectedCallback() {
        this.#embed?.disconnect();
      }

      /** @param {typeof Embed} Kind */
      #handTo(Kind) {
        this.#embed = new Kind(this, (Newer) => this.#handTo(Newer));
        if (this.isConnected) this.#embed.connect();
      }
    },
  );
}

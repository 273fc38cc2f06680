// What the report's sections share.

/** @import { Comparison, Topic } from "../../api/malpan.js" */
/** @import { ReportController } from "./controller.js" */
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";
import { diagram } from "../../components/diagram/diagram.js";
import { addressOf } from "../../services/base/address.js";
import { icon } from "../../ui/icons.js";
import { t } from "./words.js";

/** @param {Element} [link] */
const returnTo = (link) =>
  requestAnimationFrame(() => {
    if (!(link instanceof HTMLElement) || !document.activeElement?.matches("body, main")) return;
    link.focus({ preventScroll: true });
    link.scrollIntoView({ block: "center" });
  });

/**
 * A link to what is behind a figure. On the way back from there, it is where the player is put.
 *
 * @param {ReportController} controller
 * @param {string} address
 * @param {string} className
 * @param {unknown} content
 */
export const figureLink = ({ placeAddress }, address, className, content) =>
  html`<a class=${className} href=${address} ${ref(address === placeAddress ? returnTo : undefined)}>${content}</a>`;

/**
 * A link to a review, with the same way back.
 *
 * @param {ReportController} controller
 * @param {{ list: string, address: string }} example One position may be in several lists.
 * @param {unknown} content
 */
export function exampleLink(controller, { list, address }, content) {
  const key = `${list} ${address}`;
  return html`<a href=${address} @click=${() => controller.noteExample(key)} ${ref(key === controller.exampleKey ? returnTo : undefined)}>${content}</a>`;
}

/** @param {Comparison} verdict Only what is beyond chance gets a mark. */
export const verdictMark = (verdict) =>
  verdict === "worse" || verdict === "better"
    ? html` <span class="mark" data-verdict=${verdict}>${t(verdict)}</span>`
    : nothing;

/** @type {(controller: ReportController, topic: Topic) => unknown} */
export const trainButton = (controller, topic) =>
  html`<button type="button" class="primary train-this" aria-label="${t("trainThis")}: ${topic.label}" @click=${() => controller.train(topic)}>${icon("train")}${t("trainThis")}</button>`;

/**
 * A position, or a game's last, with the address that opens it in its review.
 *
 * @param {ReportController} controller
 * @param {{ game: number, ply?: number }} item
 */
export function exampleOf({ reading, examples }, { game, ply }) {
  const { entry, side } = /** @type {NonNullable<typeof reading>} */ (reading).games[game - 1];
  const example = examples.of(entry, ply);
  const picture = guard([example, side], () => diagram({ pieces: {}, ...example, bottom: side }));
  return {
    entry,
    side,
    example,
    picture,
    address: addressOf("review", { id: entry.id, ply: ply ?? 0 }),
  };
}

/** @type {(id: string, heading: string, content: unknown, note?: string) => unknown} */
export const section = (id, heading, content, note) =>
  html`<section id=${id} class="card" aria-labelledby="${id}-title">
    <h2 id="${id}-title">${heading}</h2>
    ${note ? html`<p class="muted note">${note}</p>` : nothing} ${content}
  </section>`;

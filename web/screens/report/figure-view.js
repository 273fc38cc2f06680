// The positions or the games behind one figure.

/** @import { ReportController } from "./controller.js" */
/** @import { Figure } from "./figures.js" */
import { html, nothing } from "lit-html";
import { page } from "../../components/page/page.js";
import { addressOf } from "../../services/base/address.js";
import { RESULT_SIGNS } from "../../services/games/result.js";
import { titleOf } from "../../services/storage/titles.js";
import { icon } from "../../ui/icons.js";
import { exampleLink, exampleOf, trainButton } from "./parts-view.js";
import { t } from "./words.js";

/** @type {(controller: ReportController, item: Figure["items"][number]) => unknown} */
function row(controller, item) {
  const { entry, example, picture, address } = exampleOf(controller, item);
  const facts = [entry.date, entry.result !== "*" && RESULT_SIGNS[entry.result]].filter(Boolean);
  const about = item.ply
    ? html`<b>${example?.move}</b> <span>${example?.reason}</span>`
    : html`<span>${entry.opening}</span>`;
  const content = html`${picture}<span class="about">${about} <span class="muted">${[titleOf(entry), ...facts].join(" · ")}</span></span>`;
  return html`<li>${exampleLink(controller, { list: controller.placeAddress, address }, content)}</li>`;
}

/** @type {(controller: ReportController, figure: Figure) => unknown} */
export function figurePage(controller, { label, text, items, topic }) {
  const tools = html`<a id="back-to-report" class="plain" href=${addressOf("report")}>${icon("previous")}${t("backToReport")}</a>`;
  const shown = items.slice(0, controller.rows);
  const more = html`<button type="button" id="more" class="plain" @click=${() => controller.showMore()}>${t("showMore", { count: items.length - shown.length })}</button>`;
  const content = html`<p>${text}</p>
    ${topic ? html`<p class="chips">${trainButton(controller, topic)}</p>` : nothing}
    ${shown.length > 0 ? html`<ul id="behind" class="card">${shown.map((item) => row(controller, item))}</ul>` : html`<p class="muted">${t("nothingBehind")}</p>`}
    ${items.length > shown.length ? more : nothing}`;
  return page({ name: "report figure-page", title: label, tools, content });
}

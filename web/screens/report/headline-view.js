// What the report opens with: the three things that cost most, and one that goes well.

/** @import { Report, Topic } from "../../api/malpan.js" */
/** @import { ReportController } from "./controller.js" */
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { titleOf } from "../../services/storage/titles.js";
import { addressOfPositions } from "./figures.js";
import { exampleLink, exampleOf, figureLink, trainButton, verdictMark } from "./parts-view.js";
import { t } from "./words.js";

const EXAMPLES_SHOWN = 3;

/** @type {(controller: ReportController, topic: Topic) => unknown} */
function pictures(controller, { id: list, examples }) {
  // Each from another game, since one oversight is often repeated for several moves.
  const first = examples.slice(0, 10 * EXAMPLES_SHOWN);
  const varied = first.filter(
    ({ game }, place) => first.findIndex((each) => each.game === game) === place,
  );
  const items = varied.slice(0, EXAMPLES_SHOWN).map((item) => {
    const { entry, example, picture, address } = exampleOf(controller, item);
    const content = html`${picture}<span>${example?.move}<span class="unseen"> ${titleOf(entry)}</span></span>`;
    return html`<li>${exampleLink(controller, { list, address }, content)}</li>`;
  });
  return html`<ul class="pictures" aria-label=${t("examples")}>${items}</ul>`;
}

/** @type {(controller: ReportController, topic: Topic) => unknown} */
const allPositions = (controller, { id, examples: { length: count } }) =>
  count > 0
    ? figureLink(controller, addressOfPositions(id), "plain", t("seePositions", { count }))
    : nothing;

/** @type {(controller: ReportController, topic: Topic) => unknown} */
const priority = (controller, topic) =>
  html`<li class="card priority" data-topic=${topic.id}>
    <div class="words">
      <h3>${topic.label}${verdictMark(topic.verdict)}</h3>
      <p class="claim">${topic.text}</p>
      <p class="muted">${topic.evidence}</p>
    </div>
    ${pictures(controller, topic)}
    <p class="chips">${trainButton(controller, topic)}${allPositions(controller, topic)}</p>
  </li>`;

/** @type {(controller: ReportController, report: Report) => unknown} */
export function headlines(controller, { topics, priorities, strength }) {
  const named = (/** @type {string | null} */ id) => topics.find((topic) => topic.id === id);
  const first = priorities.flatMap((id) => named(id) ?? []);
  const best = named(strength);
  const costs = html`<section id="priorities" aria-labelledby="priorities-title">
    <h2 id="priorities-title">${t("costsMost")}</h2>
    <ol>${repeat(
      first,
      ({ id }) => id,
      (topic) => priority(controller, topic),
    )}</ol>
  </section>`;
  const gain =
    best &&
    html`<section id="strength" class="card" aria-labelledby="strength-title">
      <h2 id="strength-title">${t(best.verdict === "better" ? "doWell" : "bestSoFar")}</h2>
      <p class="claim">${best.text}</p>
      <p class="muted">${best.evidence}</p>
      <p class="chips">${allPositions(controller, best)}</p>
    </section>`;
  return [first.length > 0 ? costs : nothing, gain ?? nothing];
}

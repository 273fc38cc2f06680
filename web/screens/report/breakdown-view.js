// The report's tables. Each row is a link to what it counts.

/** @import { Frequency, GameGroup, Report } from "../../api/malpan.js" */
/** @import { ReportController } from "./controller.js" */
import { html, nothing } from "lit-html";
import { addressOf } from "../../services/base/address.js";
import { addressOfGames, addressOfPositions } from "./figures.js";
import { figureLink, section, verdictMark } from "./parts-view.js";
import { t } from "./words.js";

const OPENINGS_SHOWN = 8;
const PHASES = ["opening", "middlegame", "endgame"];
const JUDGEMENT = ["ignored-threat", "king-safety", "pawn-play", "piece-play"];
const TURNS = ["thrown-win", "saved-loss"];

/** @type {(className: string, share: number) => unknown} */
const bar = (className, share) =>
  html`<span class=${className} .style=${`--share: ${share || 0}`}></span>`;

/** @param {unknown[]} rows */
const list = (rows) => html`<ul class="figures">${rows.map((row) => html`<li>${row}</li>`)}</ul>`;

/**
 * @param {ReportController} controller
 * @param {Frequency[]} rows
 * @param {{ isWorded: boolean, hasPeers?: boolean }} how Rates in words, or counts.
 */
function frequencies(controller, rows, { isWorded, hasPeers = true }) {
  const most = Math.max(
    ...rows.map(({ count, expected, chances }) => Math.max(count, expected) / (chances || 1)),
  );
  return rows.map(({ id, label, text, count, expected, chances, verdict }) =>
    figureLink(
      controller,
      addressOfPositions(id),
      "figure",
      html`<b>${label}${hasPeers || verdict === "worse" ? verdictMark(verdict) : nothing}</b>
        <span class="bars">${bar("own", count / chances / most)}${hasPeers ? bar("peers", expected / chances / most) : nothing}</span>
        <span class="muted">${isWorded ? text : t("youAndPeers", { count, peers: Math.round(expected) })}</span>`,
    ),
  );
}

/** @type {(controller: ReportController, group: GameGroup) => unknown} */
function groupRow(controller, group) {
  const { label, text, wins, draws, losses, verdict } = group;
  const parts = Object.entries({ won: wins, drawn: draws, lost: losses }).map(
    ([fortune, count]) =>
      html`<span data-fortune=${fortune} .style=${`flex-grow: ${count}`}></span>`,
  );
  const content = html`<b>${label}${verdictMark(verdict)}</b><span class="results">${parts}</span><span class="muted">${text}</span>`;
  return figureLink(controller, addressOfGames(group), "figure", content);
}

/** @type {(controller: ReportController, report: Report) => unknown} */
function openingsSection(controller, { openings }) {
  const { reading } = controller;
  if (!reading || openings.length === 0) return nothing;
  /** @param {GameGroup} group */
  const prepare = ({ games, label }) => {
    const { entry, side } = reading.games[games[0] - 1];
    const address = addressOf("repertoire", { side, opening: entry.id });
    return html`<a class="chip prepare" href=${address} aria-describedby="opening-${games[0]}">${t("prepare")}</a>
      <span id="opening-${games[0]}" hidden>${label}</span>`;
  };
  const isAll = controller.showsAllOpenings;
  const rows = (isAll ? openings : openings.slice(0, OPENINGS_SHOWN)).map((each) => [
    groupRow(controller, each),
    prepare(each),
  ]);
  const toggle = html`<button type="button" id="all-openings" class="chip" aria-expanded=${isAll} @click=${() => controller.show({ showsAllOpenings: !isAll })}>${t("allOpenings", { count: openings.length })}</button>`;
  return section("openings", t("byOpening"), [
    list(rows),
    openings.length > OPENINGS_SHOWN ? toggle : nothing,
  ]);
}

/** @type {(controller: ReportController, report: Report) => unknown} */
function clockSection(controller, { clock, lostOnTime }) {
  const count = lostOnTime.games.length;
  const hasClocks = clock.some(({ chances }) => chances > 0);
  const rows = hasClocks ? frequencies(controller, clock, { isWorded: true, hasPeers: false }) : [];
  const flagged = html`<b>${lostOnTime.label}</b><span class="muted">${t("gameCount", { count })}</span>`;
  rows.push(figureLink(controller, addressOfGames(lostOnTime), "figure", flagged));
  return section("clock", t("againstClock"), list(rows), t(hasClocks ? "clockNote" : "noClocks"));
}

/** @type {(controller: ReportController, report: Report) => unknown} */
export function breakdown(controller, report) {
  const { topics, colours, speeds } = report;
  const named = (/** @type {string[]} */ ids) => topics.filter(({ id }) => ids.includes(id));
  const tactics = topics
    .filter(({ id }) => ![...PHASES, ...JUDGEMENT, ...TURNS].includes(id))
    .sort((a, b) => b.count - a.count);
  const missed = tactics.filter(({ id }) => id.startsWith("missed-"));
  const allowed = tactics.filter((topic) => !missed.includes(topic));
  /** @type {(rows: Frequency[], isWorded: boolean) => unknown} */
  const table = (rows, isWorded) => list(frequencies(controller, rows, { isWorded }));
  const groups = (/** @type {GameGroup[]} */ all) =>
    list(all.map((each) => groupRow(controller, each)));
  return html`<p class="legend muted">${bar("own", 1)} ${t("you")} ${bar("peers", 1)} ${t("peers")} <span>${t("legendNote")}</span></p>
    <div class="sections">
      ${section("allowed", t("tacticsAllowed"), table(allowed, false))}
      ${section("missed", t("tacticsMissed"), table(missed, false))}
      ${section("phases", t("byPhase"), table(named(PHASES), true))}
      ${section("judgement", t("judgement"), table(named(JUDGEMENT), true))}
      ${section("turns", t("wonAndLost"), table(named(TURNS), true), t("wonNote"))}
      ${clockSection(controller, report)}
      ${openingsSection(controller, report)}
      ${section("terms", t("byColourAndSpeed"), groups([...colours, ...speeds]))}
    </div>`;
}

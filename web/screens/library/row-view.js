/** @import { Side } from "../../api/malpan.js" */
/** @import { Actions } from "../../components/actions/actions.js" */
/** @import { Entry } from "../../services/storage/record.js" */
/** @import { LibraryController } from "./controller.js" */
/** @import { Preview } from "./previews.js" */
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";
import { action, menuButton } from "../../components/actions/actions.js";
import { diagram } from "../../components/diagram/diagram.js";
import { addressOf } from "../../services/base/address.js";
import { RESULT_SIGNS } from "../../services/games/result.js";
import { daysLeft } from "../../services/library/bin.js";
import { playerOf, titleOf } from "../../services/storage/titles.js";
import { fortuneOf } from "./search.js";
import { t } from "./words.js";
import "./row.css";

export const FOLDER = "M3.5 5.5h6l2 2.5h9v11h-17z";
const PENCIL = "M4 20l1-4.5L16 4.5 19.5 8l-11 11z";

/**
 * @param {Entry} entry
 * @param {Preview | null} preview
 */
function names(entry, preview) {
  const isUnnamed = entry.kind === "analysis" && !entry.white && !entry.black;
  if (entry.damaged || isUnnamed)
    return html`<strong class="game-title">${titleOf(entry)}</strong>`;
  const player = (/** @type {Side} */ side) => {
    const rating = preview?.ratings[side];
    return html`<span class="seat" data-side=${side}><b>${playerOf(entry, side)}</b>${rating ? html` <span class="rating">${rating}</span>` : nothing}</span>`;
  };
  const title = entry.title ? html`<strong class="game-title">${entry.title}</strong> ` : nothing;
  return html`${title}<span class="seats">${player("white")}<span class="unseen"> – </span>${player("black")}</span>`;
}

/**
 * @param {Entry} entry
 * @param {Side | null} side
 */
function outcome(entry, side) {
  if (entry.playing && !entry.deleted) {
    return html`<span class="outcome" data-fortune="playing">${t("resumeGame")}</span>`;
  }
  if (entry.result === "*") return nothing;
  const fortune = fortuneOf(entry, side);
  const word = fortune ? `${t("fortune", { fortune })} ` : "";
  return html`<span class="outcome" data-fortune=${fortune ?? entry.result}>${word}${RESULT_SIGNS[entry.result]}</span>`;
}

/**
 * The player's own, or else both sides'.
 *
 * @param {Side | null} side
 * @param {Preview | null} preview
 */
function accuracyOf(side, preview) {
  const { white = null, black = null } = preview?.accuracy ?? {};
  if (!side && white !== null && black !== null) {
    return t("accuracies", { white: Math.round(white), black: Math.round(black) });
  }
  const own = side ? { white, black }[side] : (white ?? black);
  return own === null ? "" : t("ownAccuracy", { accuracy: Math.round(own) });
}

/** @param {Entry} entry */
function factsOf(entry) {
  if (entry.damaged) return t("damagedDetail");
  const { date, event, opening, rules, plies, kind } = entry;
  const facts = [
    entry.deleted > 0 && t("daysLeft", { count: daysLeft(entry) }),
    date,
    rules === "standard" ? opening : t(rules),
    t("moveCount", { count: Math.ceil(plies / 2) }),
    (kind === "import" || kind === "analysis") && event,
  ];
  return facts.filter(Boolean).join(" · ");
}

/**
 * @param {Entry} entry
 * @param {Preview | null} preview
 * @param {Side | null} side The player's.
 */
function face(entry, preview, side) {
  const bottom = side ?? "white";
  const accuracy = accuracyOf(side, preview);
  return html`${guard([preview?.end, bottom], () => diagram({ pieces: {}, ...preview?.end, bottom }))}
    <span class="names">${names(entry, preview)}</span> <span class="verdict">${outcome(entry, side)} ${accuracy ? html`<span class="accuracy">${accuracy}</span>` : nothing}</span> <span class="facts">${factsOf(entry)}</span>`;
}

/**
 * @param {LibraryController} controller
 * @param {Entry} entry
 * @returns {Actions}
 */
function actionsOf(controller, entry) {
  const { deleted, damaged, playing, plies } = entry;
  const take = (/** @type {"remove" | "putBack" | "erase"} */ deed) => () =>
    controller.takeRow(deed, entry);
  if (deleted) {
    return [
      action("put-back", t("putBack"), "undo", take("putBack")),
      action("erase", t("deleteForGood"), "remove", take("erase")),
    ];
  }
  const forSound = [
    !playing &&
      plies > 0 &&
      action("review-game", t("review"), "review", () => controller.review(entry)),
    action("rename", t("rename"), PENCIL, () => controller.rename(entry)),
    action("collect-game", t("addToCollection"), FOLDER, () => controller.collecting.add([entry])),
    action("export-game", t("export"), "export", () => controller.export([entry], titleOf(entry))),
  ];
  return [
    ...(damaged ? [] : forSound),
    action("delete-game", t("delete"), "remove", take("remove")),
  ];
}

/** @param {Element} [row] It comes into view, and takes the focus if that is nowhere. */
function returnTo(row) {
  requestAnimationFrame(() => {
    if (!row?.isConnected) return;
    const { top, bottom } = row.getBoundingClientRect();
    if (top < 0 || bottom > innerHeight) row.scrollIntoView({ block: "center" });
    if (!document.activeElement?.matches("body, main")) return;
    /** @type {HTMLElement | null} */ (row.querySelector("a, button"))?.focus();
  });
}

/**
 * @param {LibraryController} controller
 * @param {Entry} entry
 */
function opener(controller, entry) {
  const preview = controller.list.previews.of(entry);
  const content = face(entry, preview, controller.list.sideOf(entry));
  const { id, deleted, damaged, playing, kind } = entry;
  if (controller.selection) {
    return html`<label>
      <input type="checkbox" .checked=${controller.selection.has(id)} @change=${() => controller.toggle(entry)}>
      <span class="open">${content}</span>
    </label>`;
  }
  if (deleted) return html`<div class="open">${content}</div>`;
  if (damaged) {
    return html`<button type="button" class="open" @click=${() => controller.explainDamage()}>${content}</button>`;
  }
  // Only the record can tell that a friend's game has been written on.
  const usual =
    preview?.address ?? addressOf(playing || kind === "friend" ? "play" : "analysis", { id });
  const ply = controller.list.position.plyOf(entry);
  const address = ply === undefined ? usual : addressOf("analysis", { id, ply });
  return html`<a class="open" href=${address} @click=${() => controller.notePlace(entry)}>${content}</a>`;
}

/**
 * @param {LibraryController} controller
 * @param {Entry} entry
 */
export function row(controller, entry) {
  const label = t("actionsFor", { title: titleOf(entry) });
  const isPlace = entry.id === controller.placeId;
  return html`<li data-id=${entry.id} ${ref(isPlace ? returnTo : undefined)}>
    ${opener(controller, entry)}
    ${controller.selection ? nothing : menuButton(actionsOf(controller, entry), { label, bare: true })}
  </li>`;
}

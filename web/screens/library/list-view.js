// The list, with its count and its actions above it, or what stands in its place.

/** @import { Actions } from "../../components/actions/actions.js" */
/** @import { LibraryController } from "./controller.js" */
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { actionBar } from "../../components/actions/actions.js";
import { emptyState } from "../../components/page/page.js";
import { t as backupWords } from "../../services/library/backups.js";
import { DAYS_IN_BIN } from "../../services/library/bin.js";
import { icon } from "../../ui/icons.js";
import { isCompact } from "../../ui/media.js";
import { BIN_ADDRESS } from "./controller.js";
import { askForGames, chooseFiles } from "./import-view.js";
import { row } from "./row-view.js";
import { NO_QUERY } from "./search.js";
import { newGameAddress, showTally } from "./tally-view.js";
import { t } from "./words.js";

/** @param {LibraryController} controller */
function gameActions(controller) {
  const { found, total, bin } = controller.list;
  /** @type {Actions} */
  const actions = [
    { id: "tally", label: t("record"), icon: "status", act: () => showTally(controller) },
    total > 0 && {
      id: "select-games",
      label: t("selectGames"),
      icon: "tick",
      act: () => controller.select([]),
    },
    found.length > 0 && {
      id: "export-all",
      label: t(found.length === total ? "exportAll" : "exportFound"),
      icon: "export",
      act: () => controller.export(found),
    },
    {
      id: "restore",
      label: backupWords("restore"),
      icon: "undo",
      act: () => chooseFiles(controller),
    },
  ];
  const toBin = html`<a id="show-bin" class="action" href=${BIN_ADDRESS}>${icon("remove")}${t("binWith", { count: bin.length })}</a>`;
  return [
    bin.length > 0 ? toBin : nothing,
    isCompact() ? actionBar([], actions) : actionBar(actions),
  ];
}

/** @param {LibraryController} controller */
function selectionActions(controller) {
  const { selected } = controller;
  const { found } = controller.list;
  const disabled = selected.length === 0;
  const isAll = !disabled && selected.length === found.length;
  return actionBar([
    {
      id: "select-all",
      label: t(isAll ? "selectNone" : "selectAll"),
      icon: "tick",
      act: () => controller.select(isAll ? [] : found),
    },
    {
      id: "export-selected",
      label: t("export"),
      icon: "export",
      disabled,
      act: () => controller.export(selected),
    },
    {
      id: "delete-selected",
      label: t("delete"),
      icon: "remove",
      disabled,
      act: () => controller.takeAll("remove", selected),
    },
    { id: "stop-selecting", label: t("cancel"), icon: "close", act: () => controller.select(null) },
  ]);
}

/** @param {LibraryController} controller */
function binActions(controller) {
  const { found, total } = controller.list;
  if (found.length === 0) return nothing;
  const isAll = found.length === total;
  return actionBar([
    {
      id: "put-all-back",
      label: t(isAll ? "putAllBack" : "putFoundBack"),
      icon: "undo",
      act: () => controller.takeAll("putBack", found),
    },
    {
      id: "empty-bin",
      label: t(isAll ? "emptyBin" : "eraseFound"),
      icon: "remove",
      act: () => controller.takeAll("erase", found),
    },
  ]);
}

/** @param {LibraryController} controller */
function listHead(controller) {
  const { found, total, isBin, bin } = controller.list;
  if (total === 0 && (isBin || bin.length === 0)) return nothing;
  const count = found.length;
  /** @type {(name: string, text: string, actions: unknown) => unknown} */
  const head = (name, text, actions) =>
    html`<div class="list-head ${name}"><p id="game-count" role="status">${text}</p>${actions}</div>`;
  if (controller.selection) {
    const text = t("gamesSelected", { count: controller.selected.length, total: count });
    return head("selecting", text, selectionActions(controller));
  }
  if (isBin) return head("", t("gamesInBin", { count, days: DAYS_IN_BIN }), binActions(controller));
  return head(
    "",
    t(count === total ? "gameCount" : "gamesFound", { count, total }),
    gameActions(controller),
  );
}

/** @param {LibraryController} controller */
function whyEmpty(controller) {
  const { isUnreadable, isBin, total } = controller.list;
  if (isUnreadable) {
    const buttons = html`<button type="button" class="primary" @click=${() => location.reload()}>${t("reload")}</button>`;
    return emptyState({
      picture: "games",
      heading: t("unreadable"),
      text: t("unreadableDetail"),
      buttons,
    });
  }
  if (total > 0) {
    const buttons = html`<button type="button" class="plain" @click=${() => controller.search(NO_QUERY)}>${t("clearSearch")}</button>`;
    return emptyState({
      picture: "analyse",
      heading: t("noMatches"),
      text: t("noMatchesDetail"),
      buttons,
    });
  }
  if (isBin) {
    return emptyState({
      picture: "remove",
      heading: t("binIsEmpty"),
      text: t("binIsEmptyDetail", { days: DAYS_IN_BIN }),
    });
  }
  if (controller.isBusy) return nothing;
  const buttons = html`<a class="primary" href=${newGameAddress()}>${t("playGame")}</a>
    <button type="button" class="plain" @click=${() => askForGames(controller)}>${t("importGames")}</button>
    <button type="button" class="plain" @click=${() => chooseFiles(controller)}>${t("restoreBackup")}</button>`;
  return emptyState({ picture: "games", heading: t("noGames"), text: t("noGamesDetail"), buttons });
}

/** @param {LibraryController} controller */
export function gameList(controller) {
  const { list } = controller;
  const { rows, found } = list;
  const more = html`<button type="button" id="more" class="plain" @click=${() => controller.showMore()}>${t("showMore")}</button>`;
  return html`<div class="listing" ?hidden=${list.total + list.bin.length === 0}>
      ${listHead(controller)}
      <ul id="games" class="card" aria-label=${t("savedGames")} ?hidden=${rows.length === 0}>
        ${repeat(
          rows,
          ({ id }) => id,
          (entry) => row(controller, entry),
        )}
      </ul>
    </div>
    ${rows.length === 0 ? whyEmpty(controller) : nothing}
    ${found.length > rows.length ? more : nothing}`;
}

// The list, with its count and its actions above it, or what stands in its place.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { action, actionBar } from "../../components/actions/actions.js";
import { emptyState } from "../../components/page/page.js";
/** @import { LibraryController } from "./controller.js" */
import { addressOf } from "../../services/base/address.js";
import { t as backupWords } from "../../services/library/backups.js";
import { DAYS_IN_BIN } from "../../services/library/bin.js";
import { icon } from "../../ui/icons.js";
import { isCompact } from "../../ui/media.js";
import { BIN_ADDRESS } from "./controller.js";
import { chooseNames } from "./identity-view.js";
import { askForGames, chooseFiles } from "./import-view.js";
import { NO_QUERY } from "./query.js";
import { FOLDER, row } from "./row-view.js";
import { showTally } from "./tally-view.js";
import { t } from "./words.js";

/** @param {LibraryController} controller */
function gameActions(controller) {
  const { found, total, bin } = controller.list;
  const actions = [
    action("tally", t("record"), "status", () => showTally(controller)),
    total > 0 && action("select-games", t("selectGames"), "tick", () => controller.select([])),
    found.length > 0 &&
      action("export-all", t(found.length === total ? "exportAll" : "exportFound"), "export", () =>
        controller.export(found),
      ),
    controller.collecting.current !== null &&
      action("rename-collection", t("renameCollection"), FOLDER, () =>
        controller.collecting.rename(),
      ),
    action("my-names", t("myNames"), "pawn", () => chooseNames(controller)),
    action("restore", backupWords("restore"), "undo", () => chooseFiles(controller)),
  ];
  const toBin = html`<a id="show-bin" class="action" href=${BIN_ADDRESS}>${icon("remove")}${t("binWith", { count: bin.length })}</a>`;
  return [
    bin.length > 0 ? toBin : nothing,
    isCompact() ? actionBar([], actions) : actionBar(actions),
  ];
}

/** @param {LibraryController} controller */
function selectionActions(controller) {
  const { selected, collecting } = controller;
  const { found } = controller.list;
  const disabled = selected.length === 0;
  const isAll = !disabled && selected.length === found.length;
  return actionBar([
    action("select-all", t(isAll ? "selectNone" : "selectAll"), "tick", () =>
      controller.select(isAll ? [] : found),
    ),
    action("export-selected", t("export"), "export", () => controller.export(selected), {
      disabled,
    }),
    action(
      "collect-selected",
      t("collect"),
      FOLDER,
      () => collecting.add(selected, () => controller.select(null)),
      { disabled },
    ),
    collecting.current !== null &&
      action("take-out", t("takeOut"), "export", () => collecting.takeOut(selected), { disabled }),
    action("delete-selected", t("delete"), "remove", () => controller.takeAll("remove", selected), {
      disabled,
    }),
    action("stop-selecting", t("cancel"), "close", () => controller.select(null)),
  ]);
}

/** @param {LibraryController} controller */
function binActions(controller) {
  const { found, total } = controller.list;
  if (found.length === 0) return nothing;
  const isAll = found.length === total;
  return actionBar([
    action("put-all-back", t(isAll ? "putAllBack" : "putFoundBack"), "undo", () =>
      controller.takeAll("putBack", found),
    ),
    action("empty-bin", t(isAll ? "emptyBin" : "eraseFound"), "remove", () =>
      controller.takeAll("erase", found),
    ),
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
  if (controller.list.position.isWaiting || controller.list.lacksSpeeds) return nothing;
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
  const buttons = html`<a class="primary" href=${addressOf("play", { new: true })}>${t("playGame")}</a>
    <button type="button" class="plain" @click=${() => controller.askForAccount()}>${t("fetchGames")}</button>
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

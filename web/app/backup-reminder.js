/** @import { Context } from "../services/context.js" */
/** @import { Shell } from "./shell.js" */

import { html, nothing } from "lit-html";
import { explainBackups } from "../components/backup/backup-dialog.js";
import { addressOf } from "../services/base/address.js";
import { Backups, t } from "../services/library/backups.js";
import { announce } from "../ui/announcer.js";
import { addBanner } from "../ui/banners.js";
import { fileInput } from "../ui/file-input.js";
import { icon } from "../ui/icons.js";
import { t as noticeWords } from "./notice-words.js";

const FILE_INPUT = "backup-file";

/**
 * A banner on Play, between games, while there is work that the browser may erase.
 *
 * @param {Shell} shell
 * @param {Context} context
 */
export function remindOfBackups(shell, context) {
  const backups = Backups.of(context);
  const isBetweenGames = () => shell.router?.current?.destination === "play" && !shell.isBusy;
  backups.watchWhile(isBetweenGames);
  let [wasBetweenGames, wasOnShow] = [false, false];

  const restore = () => document.getElementById(FILE_INPUT)?.click();
  const act = () => {
    if (backups.warning === "moveToApp") restore();
    else if (backups.warning === "renewalPaused") backups.renewing.renew({ ask: true });
    else backups.save();
  };

  addBanner(() => {
    if (isBetweenGames() && !wasBetweenGames) backups.lookSoon();
    wasBetweenGames = isBetweenGames();
    const isOnShow = wasBetweenGames && backups.isPressing;
    if (isOnShow && !wasOnShow) announce(backups.news, { after: true });
    wasOnShow = isOnShow;
    if (!isOnShow) return nothing;
    return html`<div id="backup-reminder" class="notice">
      <button type="button" id="reminder-more" aria-haspopup="dialog" @click=${() => explainBackups(backups, restore)}>${backups.news}</button>
      <button type="button" class="chip offer" @click=${act}>${t(backups.warning === "moveToApp" ? "restore" : "backUp")}</button>
      <button type="button" class="quiet" aria-label=${noticeWords("notNow")} @click=${() => backups.putOff()}>${icon("close")}</button>
      ${fileInput(FILE_INPUT, (files) => files.length > 0 && context.go(addressOf("library"), { cargo: { files } }))}
    </div>`;
  });
}

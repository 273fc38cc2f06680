/** @import { Backups } from "../../services/library/backups.js" */
import { html, nothing } from "lit-html";
import { lastBackup, standalone, t } from "../../services/library/backups.js";
import { canRenewBackup } from "../../services/library/renewing-backup.js";
import { openDialog } from "../../ui/dialog.js";
import "./style.css";

const RENEWAL_WORDS = /** @type {const} */ ({
  off: "renewalDetail",
  on: "renewedIn",
  paused: "renewalPaused",
  failed: "renewalFailed",
});

/**
 * Says how safe the player's games are, and offers each remedy that this browser has.
 *
 * @param {Backups} backups
 * @param {() => void} restore Asks for a file.
 */
export function explainBackups(backups, restore) {
  openDialog((close) => {
    const { renewing, isPersistent } = backups;
    const { state, name } = renewing;
    const isMoving = backups.warning === "moveToApp";
    const canInstall = !isPersistent && !standalone() && location.protocol !== "file:";
    const canRenew = canRenewBackup() && !isMoving;
    const lines = [
      isMoving ? t("moveToAppDetail") : t(isPersistent ? "storageLasts" : "storageMayGo"),
      !isMoving && lastBackup(),
      canRenew && t(RENEWAL_WORDS[state], { name }),
      canInstall && t(standalone() === false ? "installOnApple" : "installElsewhere"),
    ];
    /** @type {(label: string, act: () => unknown, tone?: string) => unknown} */
    const answer = (label, act, tone = "plain") => {
      const press = () => {
        close();
        act();
      };
      return html`<button type="button" class=${tone} @click=${press}>${label}</button>`;
    };
    const buttons = [
      isMoving
        ? answer(t("restore"), restore, "primary")
        : answer(t("saveBackup"), () => backups.save(), "primary"),
      state === "paused" && answer(t("allowRenewal"), () => renewing.renew({ ask: true })),
      canRenew &&
        (state === "off" || state === "failed") &&
        answer(t("renewBackup"), () => renewing.choose()),
      name !== "" && answer(t("stopRenewal"), () => renewing.stop()),
    ];
    return {
      title: t("keepSafe"),
      content: lines.map((line) => (line ? html`<p class="muted">${line}</p>` : nothing)),
      buttons: buttons.map((button) => button || nothing),
    };
  });
}

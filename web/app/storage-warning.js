/** @import { Context } from "../services/context.js" */
/** @import { Trouble } from "../services/storage/failure.js" */
import { nothing } from "lit-html";
import { t, withWords } from "../services/i18n/catalogue.js";
import {
  currentTrouble,
  describeTrouble,
  listenToTrouble,
  StorageError,
} from "../services/storage/failure.js";
import { addBanner } from "../ui/banners.js";
import { noticeBox, warn, warnOfMissingFile } from "../ui/notice.js";
import { redraw } from "../ui/redraw.js";

/**
 * A banner for as long as storage fails, with a way to take games out as a file. An action that it
 * has cut short gets a notice too, since the banner may have been dismissed.
 *
 * @param {Context} context
 */
export function watchStorage(context) {
  /** @type {Trouble | null} */
  let dismissed = null;
  const act = () =>
    withWords(import("../services/library/export.js")).then(
      ({ exportUnsaved }) => exportUnsaved(context),
      warnOfMissingFile,
    );
  const onDismiss = () => {
    dismissed = currentTrouble();
    redraw();
  };

  addBanner(() => {
    const trouble = currentTrouble();
    if (!trouble || trouble === dismissed) return nothing;
    const offer = { label: t("export"), act };
    const options = { id: "storage-warning", role: "alert", onDismiss };
    return noticeBox({ text: describeTrouble(trouble), tone: "refusal", offer }, options);
  });
  listenToTrouble(() => {
    if (currentTrouble() !== dismissed) dismissed = null;
    redraw();
  });
  addEventListener("unhandledrejection", (event) => {
    if (!(event.reason instanceof StorageError)) return;
    event.preventDefault();
    warn(describeTrouble(event.reason.trouble));
  });
}

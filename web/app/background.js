// What no screen waits for. It is fetched once the first screen is on show.

import { loadOpenings } from "../services/openings/names.js";
import { keepRetryingWrites } from "../services/storage/retries.js";
import { keepRecoveringEdits } from "../services/studies/recovery.js";
import { informWhenFree } from "../ui/notice.js";
import { prepareSound, wakeSound } from "../ui/sound.js";
import { remindOfBackups } from "./backup-reminder.js";
/** @import { Context } from "../services/context.js" */
/** @import { Shell } from "./shell.js" */
import { t } from "./notice-words.js";
import { resumeOngoing } from "./ongoing.js";
import { keepOffline } from "./updates.js";

/**
 * @param {Shell} shell
 * @param {Context} context
 */
export function startBackground(shell, context) {
  context.worker.network.onMissing = () => informWhenFree(() => t("networkMissing"));
  context.worker.start();
  loadOpenings().then(context.redraw);
  keepRecoveringEdits(context);
  keepRetryingWrites(context.library);
  prepareSound();
  addEventListener("pointerup", wakeSound);
  keepOffline(shell);
  remindOfBackups(shell, context);
  resumeOngoing(shell, context);
  shell.router?.current?.screen.warmUp?.(context);
}

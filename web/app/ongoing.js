// What goes on from one visit to the next: the reviews of the player's games, and today's training.
// An import cannot go on, so the player is told.

/** @import { Context } from "../services/context.js" */
/** @import { Shell } from "./shell.js" */
import { withWords } from "../services/i18n/catalogue.js";
import { takeCutOff } from "../services/library/import-lock.js";
import { listenToProfile, profile } from "../services/storage/profile.js";
import { today } from "../services/storage/record.js";
import { informWhenFree } from "../ui/notice.js";

/**
 * Each is fetched only once it is needed.
 *
 * @param {Shell} shell
 * @param {Context} context
 */
export function resumeOngoing(shell, context) {
  const begun = new Set();
  const starts = {
    async backlog() {
      const backlog = (await import("../services/review/backlog.js")).Backlog.of(context);
      const isAnalysing = () => shell.router?.current?.destination === "analysis";
      // A game that was left open in a hidden tab must not hold the reviews up for ever.
      backlog.isPlayerBusy = () => !document.hidden && (shell.isBusy || isAnalysing());
      await backlog.read();
    },
    async training() {
      (await withWords(import("../services/today/today.js"))).Today.of(context).watchForGame();
    },
  };
  /** @param {keyof typeof starts} name */
  const begin = (name) => {
    if (begun.has(name)) return;
    begun.add(name);
    starts[name]().catch(() => begun.delete(name));
  };
  const look = () => {
    if (profile().reviewing !== null) begin("backlog");
    if (profile().plan?.day === today()) begin("training");
  };
  listenToProfile(look);
  look();
  const cutOff = takeCutOff();
  if (!cutOff) return;
  withWords(import("../services/library/words.js")).then(
    ({ t }) => informWhenFree(() => t(cutOff)),
    () => {},
  );
}

/** @import { Tab } from "../services/context.js" */
import { loadEngine } from "../services/engine/load.js";
import { language, setLanguage, withWords } from "../services/i18n/catalogue.js";
import { Library } from "../services/storage/library.js";
import { announce } from "../ui/announcer.js";
import { ask, fillIn } from "../ui/dialog.js";
import { download } from "../ui/download.js";
import { clearNotice, inform, warn } from "../ui/notice.js";
import { redraw } from "../ui/redraw.js";
import { playSound } from "../ui/sound.js";
import { followLanguage, followTheme, wantedLanguage } from "./appearance.js";
import { ignoreSecondPresses } from "./double-press.js";
import { showFailure, takeOverPage } from "./failure.js";
import { listenToImportSources } from "./import-sources.js";
import { listenToKeys } from "./keys.js";
import { prefetchScreen, Router } from "./router.js";
import { Shell } from "./shell.js";
import { watchStorage } from "./storage-warning.js";

/** @type {Tab} */
const tab = {
  get isHidden() {
    return document.hidden;
  },
  on: (type, listener) => addEventListener(type === "press" ? "pointerdown" : type, listener),
  afterPaint(work) {
    if (document.hidden) queueMicrotask(work);
    // With no delay it would go ahead of the tasks that the frame itself leaves behind.
    else requestAnimationFrame(() => setTimeout(work, 4));
  },
};

/**
 * @param {Shell} shell
 * @param {Promise<void>} worded
 */
async function start(shell, worded) {
  const [engine, library] = await Promise.all([
    loadEngine(wantedLanguage()),
    new Library().open(),
    worded.then(prefetchScreen).then((screen) => shell.showLoading(screen)),
  ]);
  const { malpan, worker, coach } = engine;
  const focusBoard = () => shell.focusBoard();
  const notices = { announce, inform, warn, clearNotice };
  const ui = { ...notices, sound: playSound, ask, fillIn, download, focusBoard };
  const router = new Router({ malpan, worker, coach, library, ui, tab, redraw });
  shell.router = router;

  followLanguage(async (next) => {
    await engine.setLanguage(next);
    await setLanguage(next).catch(async (error) => {
      await engine.setLanguage(language());
      throw error;
    });
    clearNotice();
    for (const controller of router.controllers.values()) controller.reword?.();
  });
  listenToKeys(router);
  listenToImportSources(router);
  watchStorage(router.context);
  await router.follow();
  // The page works without it. From a cache it would come soon enough to hold up the first paint.
  withWords(import("./background.js")).then(
    ({ startBackground }) => tab.afterPaint(() => startBackground(shell, router.context)),
    () => {},
  );
}

const root = takeOverPage();
if (root) {
  followTheme();
  ignoreSecondPresses();
  const worded = setLanguage(wantedLanguage());
  start(new Shell(root), worded).catch(async (error) => {
    await worded.catch(() => {});
    showFailure(error);
  });
}

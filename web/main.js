import { creditsUrl } from "#packed";
import { App } from "./app/app.js";
import { ignoreStrayDoubleClicks } from "./app/double-click.js";
import { loadEngine } from "./app/engine.js";
import { hideFailure, showFailure } from "./app/failure.js";
import { setUpMasthead } from "./app/masthead.js";
import { Board } from "./board/board.js";
import { language } from "./i18n/i18n.js";
import { NetworkDownload } from "./search/network-download.js";
import { SearchWorker } from "./search/search-worker.js";
import { byId } from "./shell/dom.js";
import { Library } from "./storage/library.js";

async function start() {
  /** @type {App | undefined} */
  let app;
  hideFailure();
  ignoreStrayDoubleClicks();
  byId("credits").setAttribute("href", creditsUrl);
  const worded = setUpMasthead(() => app?.changeLanguage());
  try {
    const [{ malpan, wasm }, library, board] = await Promise.all([
      loadEngine(),
      new Library().open(),
      // It is drawn, empty, while the wasm is on its way.
      worded.then(() => new Board(byId("board"))),
    ]);
    malpan.setLanguage(language());
    app = new App(malpan, library, new SearchWorker(wasm, new NetworkDownload()), board);
    await app.start();
  } catch (error) {
    await worded.catch(() => {});
    showFailure(error);
  }
}

if (byId("too-old").hidden) start();

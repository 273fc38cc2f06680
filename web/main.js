import { language } from "./i18n/i18n.js";
import { load } from "./lib/index.js";
import { readBesideModule } from "./lib/wasm.js";
import { SearchWorker } from "./search/search-worker.js";
import { App } from "./shell/app.js";
import { ignoreStrayDoubleClicks } from "./shell/double-click.js";
import { hideFailure, showFailure } from "./shell/failure.js";
import { setUpMasthead } from "./shell/masthead.js";
import { Library } from "./storage/library.js";

/** @type {App | undefined} */
let app;

hideFailure();
ignoreStrayDoubleClicks();
setUpMasthead(() => app?.changeLanguage());
try {
  const [wasm, library] = await Promise.all([readBesideModule(), new Library().open()]);
  const worker = new SearchWorker(wasm);
  app = new App(await load({ wasm, network: false, lang: language() }), library, worker);
  await app.start();
  worker.start();
} catch (error) {
  showFailure(error);
}

import { language } from "./i18n/i18n.js";
import { load } from "./lib/index.js";
import { readBesideModule } from "./lib/wasm.js";
import { PlayScreen } from "./play/screen.js";
import { SearchWorker } from "./search/search-worker.js";
import { ignoreStrayDoubleClicks } from "./shell/double-click.js";
import { hideFailure, showFailure } from "./shell/failure.js";
import { setUpMasthead } from "./shell/masthead.js";

/** @type {PlayScreen | undefined} */
let screen;

hideFailure();
ignoreStrayDoubleClicks();
setUpMasthead(() => screen?.changeLanguage());
try {
  const wasm = await readBesideModule();
  const worker = new SearchWorker(wasm);
  screen = new PlayScreen(await load({ wasm, network: false, lang: language() }), worker);
  worker.start();
} catch (error) {
  showFailure(error);
}

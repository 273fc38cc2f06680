import { language } from "./i18n/i18n.js";
import { load } from "./lib/index.js";
import { PlayScreen } from "./play/screen.js";
import { ignoreStrayDoubleClicks } from "./shell/double-click.js";
import { hideFailure, showFailure } from "./shell/failure.js";
import { setUpMasthead } from "./shell/masthead.js";

/** @type {PlayScreen | undefined} */
let screen;

hideFailure();
ignoreStrayDoubleClicks();
setUpMasthead(() => screen?.changeLanguage());
try {
  screen = new PlayScreen(await load({ network: false, lang: language() }));
} catch (error) {
  showFailure(error);
}

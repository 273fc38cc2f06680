// All that the first move does not need. It is a file of its own, fetched once the board is ready.

/** @import { App, Screen } from "./app.js" */
import { AnalysisScreen } from "../analysis/screen.js";
import { EditorScreen } from "../editor/screen.js";
import { addMessages } from "../i18n/i18n.js";
import { laterEn } from "../i18n/later-en.js";
import { laterKo } from "../i18n/later-ko.js";
import { LearnScreen } from "../learn/screen.js";
import { LibraryScreen } from "../library/screen.js";
import { openLink, openLinkInAddress } from "../links/open-link.js";
import { sendToFriend, share } from "../links/share.js";
import { Deck } from "../practice/deck.js";
import { PracticeScreen } from "../practice/screen.js";
import { ReviewScreen } from "../review/screen.js";
import { placeAtLoad } from "../storage/place.js";
import styles from "../styles/later.css";
import { listenToSummaryToggle } from "../table/coach-panel.js";
import { chooseBoardTheme } from "./board-theme.js";
import { showKeys } from "./key-sheet.js";
import { keepOffline } from "./updates.js";

export class Later {
  deck = new Deck();
  analysis;
  editor;
  shelf;
  review;
  practice;
  /** @type {Record<string, Screen>} */
  screens;

  chooseBoardTheme = chooseBoardTheme;
  openLink = openLink;
  openLinkInAddress = openLinkInAddress;
  sendToFriend = sendToFriend;
  share = share;
  showKeys = showKeys;

  /** @param {App} app */
  constructor(app) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    document.adoptedStyleSheets = [sheet];
    addMessages({ en: laterEn, ko: laterKo });
    this.analysis = new AnalysisScreen(app);
    this.editor = new EditorScreen(app);
    this.shelf = new LibraryScreen(app);
    this.review = new ReviewScreen(app);
    this.practice = new PracticeScreen(app);
    const { analysis, editor, shelf, review, practice } = this;
    const learn = new LearnScreen(app);
    this.screens = { analysis, editor, library: shelf, review, practice, learn };
    listenToSummaryToggle();
    keepOffline(() => shelf.isImporting || app.library.trouble !== null);
  }

  /** Takes up what the tab had before a reload. */
  async resume() {
    await Promise.all([this.analysis.resume(placeAtLoad), this.review.resume(placeAtLoad)]);
  }

  reword() {
    this.analysis.reword();
    this.review.reword();
  }
}

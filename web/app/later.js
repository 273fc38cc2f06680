// All that the first move does not need. It is a file of its own, fetched once the board is ready.

/** @import { App, Screen } from "./app.js" */
import { AnalysisScreen } from "../analysis/screen.js";
import { EditorScreen } from "../editor/screen.js";
import { addMessages } from "../i18n/i18n.js";
import { laterEn } from "../i18n/later-en.js";
import { laterKo } from "../i18n/later-ko.js";
import { LearnScreen } from "../learn/screen.js";
import { BackupReminder } from "../library/backup-reminder.js";
import { exportUnsaved } from "../library/export.js";
import { LibraryScreen } from "../library/screen.js";
import { openLink, openLinkInAddress } from "../links/open-link.js";
import { sendToFriend, share } from "../links/share.js";
import { Deck } from "../practice/deck.js";
import { PracticeScreen } from "../practice/screen.js";
import { ReviewScreen } from "../review/screen.js";
import { currentTrouble, orFailure } from "../storage/failure.js";
import { placeAtLoad } from "../storage/place.js";
import styles from "../styles/later.css";
import { listenToSummaryToggle } from "../table/coach-panel.js";
import { chooseBoardTheme } from "./board-theme.js";
import { showKeys } from "./key-sheet.js";
import { keepOffline } from "./updates.js";

export { pgnFiles } from "./pgn-files.js";

export class Later {
  deck = new Deck();
  analysis;
  editor;
  shelf;
  review;
  practice;
  /** @type {Record<string, Screen>} */
  screens;
  #reminder;

  chooseBoardTheme = chooseBoardTheme;
  exportUnsaved = exportUnsaved;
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
    const stores = { malpan: app.malpan, library: app.library, deck: this.deck };
    this.analysis = new AnalysisScreen(app);
    this.editor = new EditorScreen(app);
    this.shelf = new LibraryScreen(app, stores);
    this.#reminder = new BackupReminder(stores, {
      refocus: () => app.board.focus(),
      isImporting: () => this.shelf.importer.isBusy,
    });
    this.review = new ReviewScreen(app);
    this.practice = new PracticeScreen(app);
    const { analysis, editor, shelf, review, practice } = this;
    const learn = new LearnScreen(app);
    this.screens = { analysis, editor, library: shelf, review, practice, learn };
    listenToSummaryToggle();
    keepOffline(() => shelf.importer.isBusy || currentTrouble() !== null);
  }

  /** Takes up what the tab had before a reload. */
  async resume() {
    const screens = [this.analysis, this.review];
    await Promise.all(screens.map((screen) => orFailure(screen.resume(placeAtLoad))));
  }

  reword() {
    this.analysis.reword();
    this.review.reword();
    this.#reminder.render();
  }
}

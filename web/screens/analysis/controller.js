/** @import { Result, SavedGame, TreePosition } from "../../api/malpan.js" */
/** @import { Address } from "../../services/base/address.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { Step } from "../../services/games/position.js" */
/** @import { Change, Study } from "../../services/studies/study.js" */
import { DepartureController } from "../../components/departure/controller.js";
import { ExplorerController } from "../../components/explorer/controller.js";
import { addressOf } from "../../services/base/address.js";
import { numbered } from "../../services/games/line.js";
import { describeArrival, flipFrom } from "../../services/games/position.js";
import { openingOf } from "../../services/openings/names.js";
import { StudySession } from "../../services/studies/study-session.js";
import { Chapters } from "./chapters.js";
import { Coaching } from "./coaching.js";
import { namesOf } from "./details.js";
import { Editor } from "./editor.js";
import { EngineLines } from "./engine-lines.js";
import { editEngineSettings } from "./engine-settings.js";
import { Exits } from "./exits.js";
import { Folds } from "./folds.js";
import { Fork } from "./fork.js";
import { describeGlyphs } from "./glyph-names.js";
import { LinePreview } from "./line-preview.js";
import { Opener } from "./opener.js";
import { Outline } from "./outline.js";
import { Places } from "./places.js";
import { t } from "./words.js";

const TABS = /** @type {const} */ (["moves", "engine", "explorer", "notes", "details"]);
/** @typedef {(typeof TABS)[number]} Tab */

/** The analysis board: which game is on show and where, with the parts that change or search it. */
export class AnalysisController {
  context;
  session;
  editor;
  engine;
  preview;
  coaching;
  explorer;
  departure;
  chapters;
  fork = new Fork();
  exits;
  isShown = false;
  /** @type {Tab} */
  tab;
  #places = new Places();
  #opener;
  #sendToFriend;
  #hasEntered = false;
  /** @type {{ study: Study, outline: Outline, folds: Folds, isStale?: boolean } | null} */
  #outlined = null;
  /** @type {ReturnType<typeof factsOf>} */
  #facts;

  /**
   * @param {Context} context
   * @param {(link: string, saved: SavedGame) => unknown} sendToFriend
   */
  constructor(context, sendToFriend) {
    const { ui, tab } = context;
    this.context = context;
    this.#sendToFriend = sendToFriend;
    this.session = new StudySession(context, {
      onReplaced: () => this.refresh(),
      onForked: () => this.#warn(t("forked")),
      onDeleted: () => this.isShown && this.#warn(t("deletedElsewhere")),
      onRefused: (why) => {
        this.#dropOutline();
        // It may come in the middle of an edit, which ends by clearing the notice.
        queueMicrotask(() => this.#warn(why));
      },
    });
    this.#opener = new Opener(context, this.session, this.#places);
    this.editor = new Editor(ui, this.session, (change, typed) => this.refresh(change, typed));
    this.engine = new EngineLines(context);
    this.explorer = new ExplorerController(context);
    this.departure = new DepartureController(context);
    this.preview = new LinePreview(context, this.engine);
    this.coaching = new Coaching(context);
    this.chapters = new Chapters(context, this);
    this.exits = new Exits(context, this);
    this.tab = TABS.find((name) => name === this.#places.tab) ?? "moves";
    this.#facts = factsOf(this.study);

    // Other tabs read the library while this screen is still on show.
    for (const type of /** @type {const} */ (["blur", "pagehide", "visibilitychange"])) {
      tab.on(type, () => this.session.flush());
    }
    tab.on("focus", () => this.session.look());
  }

  get study() {
    return this.session.study;
  }

  get bottom() {
    return this.#opener.bottom;
  }

  get facts() {
    return this.#facts;
  }

  /** @returns {TreePosition} */
  get position() {
    return this.#facts.position;
  }

  get advisor() {
    return this.coaching.advisor;
  }

  /** The names may arrive after the position. */
  get opening() {
    this.#facts.opening ||= openingOf(this.study.tree, this.study.id);
    return this.#facts.opening;
  }

  /** Another object whenever the whole list must be drawn again. */
  get outline() {
    return this.#outlineNow().outline;
  }

  get folds() {
    return this.#outlineNow().folds;
  }

  /** @param {Address} address */
  async enter(address) {
    const { ui } = this.context;
    const before = this.study;
    const isReload = !this.#hasEntered && !address.cargo && Object.keys(address.query).length === 0;
    this.#hasEntered = true;
    // Until the game is open, the address is not the old one's to correct.
    this.isShown = false;
    const fault = await this.#opener.open(address);
    this.isShown = true;
    if (this.study !== before && !isReload) this.tab = "moves";
    this.editor.isDrawing = false;
    this.coaching.read(this.session.id);
    this.departure.read(this.session.id);
    this.chapters.read();
    this.refresh();
    if (fault) ui.warn(fault);
    else if (this.session.correspondence) {
      ui.inform(t("lastLink"), { label: t("sendLink"), act: () => this.sendLastLink() });
    }
    ui.announce(describeArrival(this.position), { after: true });
  }

  leave() {
    this.isShown = false;
    this.engine.rest();
    this.preview.close();
    this.coaching.rest();
    this.explorer.follow(null);
    this.session.flush();
  }

  reword() {
    this.study.readAll();
    this.advisor.reword();
    this.coaching.read(this.session.id);
    this.chapters.read();
    this.#dropOutline();
    this.refresh();
  }

  /** @param {Step | number} where */
  browse(where) {
    const before = this.study.id;
    const target = this.fork.steer(where);
    if (target === null) return this.#tellChoice();
    this.study.browse(target);
    if (this.study.id === before) return;
    this.context.ui.clearNotice();
    this.refresh();
    this.fork.arriveBy(where);
    const { comment, commentBefore, children, nags } = this.study.node;
    const branches = children.length > 1 ? t("branches", { count: children.length }) : "";
    const words = [
      commentBefore,
      describeArrival(this.position),
      describeGlyphs(nags),
      comment,
      this.coaching.words,
      branches,
    ];
    this.context.ui.announce(words.filter(Boolean).join(" "));
  }

  /** @param {number} [first] Of the variation. By default it is the one that the move on show is in. */
  toggleFold(first = this.folds.nearestTo(this.study.id)) {
    const { folds, study, context } = this;
    if (first === undefined) return context.ui.announce(t("nothingToFold"));
    folds.set(first, !folds.has(first));
    if (folds.hides(study.id)) study.browse(first);
    this.refresh();
    const move = this.outline.node(first).move?.san ?? "";
    context.ui.announce(t(folds.has(first) ? "folded" : "unfolded", { move }));
  }

  toggleAllFolds() {
    const { folds, context } = this;
    const unfolds = !folds.isEmpty;
    if (unfolds) folds.unfoldAll();
    else folds.foldAll(this.study.id);
    context.ui.announce(t(unfolds ? "allUnfolded" : folds.isEmpty ? "nothingToFold" : "allFolded"));
    context.redraw();
  }

  toggleEngine() {
    this.engine.toggle();
    this.coaching.update();
  }

  editEngineSettings() {
    editEngineSettings(this.context.ui, () => this.refresh());
  }

  flip() {
    this.#opener.bottom = flipFrom(this.context.ui, this.bottom);
    this.refresh();
  }

  /** @param {Tab} tab */
  showTab(tab) {
    this.tab = tab;
    // Its switch is among the notes, and a board that took no moves would seem dead without it.
    this.editor.isDrawing &&= tab === "notes";
    this.refresh();
  }

  sendLastLink() {
    const game = this.session.correspondence;
    if (game) this.#sendToFriend(game.link, game.state);
  }

  /**
   * Brings the list, the engine, the address and the tab's memory into step with the game.
   *
   * @param {Change | null} [change]
   * @param {boolean} [typed] Whether it was a letter in the box, which nothing else shows.
   */
  refresh(change, typed = false) {
    const { study, session, context } = this;
    const outlined = this.#outlined;
    if (change?.rearranged || outlined?.study !== study || outlined.isStale) this.#dropOutline();
    else if (change && !typed) outlined.outline.update(change);
    if (!this.isShown) return this.#opener.followUnseen();

    if (!typed) {
      this.editor.dropDraft();
      this.#facts = factsOf(study);
      this.folds.reveal(study.id);
      this.fork.follow(study);
      this.preview.rewind();
      this.engine.follow(this.#facts.line, this.position);
      this.coaching.follow(this.#facts.line, this.position);
      this.explorer.follow(this.tab === "explorer" ? this.position : null);
    }
    this.#opener.follow();
    this.#places.save({ id: session.id, path: study.path(), bottom: this.bottom }, this.tab);
    context.setAddress(addressOf("analysis", { id: session.id }));
    context.redraw();
  }

  #outlineNow() {
    const { study } = this;
    const old = this.#outlined?.study === study ? this.#outlined : null;
    if (old && !old.isStale) return old;
    const outline = new Outline(study.nodes);
    this.#outlined = { study, outline, folds: new Folds(outline, old?.folds) };
    return this.#outlined;
  }

  #dropOutline() {
    if (this.#outlined) this.#outlined.isStale = true;
  }

  #tellChoice() {
    const { choices, chosen } = this.fork;
    const { move, nags } = choices[chosen];
    const values = { move: numbered(move), number: chosen + 1, count: choices.length };
    this.context.ui.announce(`${t("forkChoice", values)} ${describeGlyphs(nags)}`.trim());
    this.context.redraw();
  }

  /** @param {string} text */
  #warn(text) {
    this.refresh();
    this.context.ui.warn(text);
  }
}

/** @param {Study} study What the view needs of the engine, which is not asked at every redraw. */
function factsOf(study) {
  const { tree, id } = study;
  const { rules, fen, end, result, plies } = tree.summary();
  return {
    position: tree.position(id),
    line: { rules, fen, moves: study.moves() },
    /** @type {Result} */
    result: id === end ? result : "*",
    plies,
    inVariation: study.path().variations.length > 0,
    names: namesOf(tree),
    clocks: study.clocks(),
    opening: "",
  };
}

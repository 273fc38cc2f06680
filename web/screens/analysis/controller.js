/** @import { Result, SavedGame, TreePosition } from "../../api/malpan.js" */
/** @import { Address } from "../../services/base/address.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { Step } from "../../services/games/position.js" */
/** @import { Change, Study } from "../../services/studies/study.js" */
import { ExplorerController } from "../../components/explorer/controller.js";
import { addressOf } from "../../services/base/address.js";
import { describeArrival, flipFrom } from "../../services/games/position.js";
import { openingOf } from "../../services/openings/names.js";
import { textOf } from "../../services/review/plain-words.js";
import { StudySession } from "../../services/studies/study-session.js";
import { namesOf } from "./details.js";
import { Editor } from "./editor.js";
import { EngineLines } from "./engine-lines.js";
import { Exits } from "./exits.js";
import { Opener } from "./opener.js";
import { Outline } from "./outline.js";
import { Places } from "./places.js";
import { StoredReview } from "./stored-review.js";
import { t } from "./words.js";

const TABS = /** @type {const} */ (["moves", "engine", "explorer", "notes", "details"]);
/** @typedef {(typeof TABS)[number]} Tab */

/** The analysis board: which game is on show and where, with the parts that change or search it. */
export class AnalysisController {
  context;
  session;
  editor;
  engine;
  explorer;
  exits;
  isShown = false;
  /** @type {Tab} */
  tab;
  #places = new Places();
  #review;
  #opener;
  #sendToFriend;
  #hasEntered = false;
  /** @type {{ study: Study, outline: Outline } | null} */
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
        this.#outlined = null;
        // It may come in the middle of an edit, which ends by clearing the notice.
        queueMicrotask(() => this.#warn(why));
      },
    });
    this.#opener = new Opener(context, this.session, this.#places);
    this.editor = new Editor(ui, this.session, (change, typed) => this.refresh(change, typed));
    this.engine = new EngineLines(context);
    this.explorer = new ExplorerController(context);
    this.#review = new StoredReview(context);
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

  /** What the game's review says of this position, if anything. */
  get reason() {
    return this.#review.reasonAfter(this.#facts.line.moves);
  }

  /** The names may arrive after the position. */
  get opening() {
    this.#facts.opening ||= openingOf(this.study.tree, this.study.id);
    return this.#facts.opening;
  }

  /** Another object whenever the whole list must be drawn again. */
  get outline() {
    const { study } = this;
    if (this.#outlined?.study !== study)
      this.#outlined = { study, outline: new Outline(study.nodes) };
    return this.#outlined.outline;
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
    this.#review.read(this.session.id);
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
    this.explorer.follow(null);
    this.session.flush();
  }

  reword() {
    this.study.readAll();
    this.#review.read(this.session.id);
    this.#outlined = null;
    this.refresh();
  }

  /** @param {Step | number} where */
  browse(where) {
    const before = this.study.id;
    this.study.browse(where);
    if (this.study.id === before) return;
    this.context.ui.clearNotice();
    this.refresh();
    const { comment, commentBefore, children } = this.study.node;
    const branches = children.length > 1 ? t("branches", { count: children.length }) : "";
    const words = [
      commentBefore,
      describeArrival(this.position),
      comment,
      this.reason && textOf(this.reason),
      branches,
    ];
    this.context.ui.announce(words.filter(Boolean).join(" "));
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
    if (change?.rearranged || this.#outlined?.study !== study) this.#outlined = null;
    else if (change && !typed) this.#outlined.outline.update(change);
    if (!this.isShown) return this.#opener.followUnseen();

    if (!typed) {
      this.editor.dropDraft();
      this.#facts = factsOf(study);
      this.engine.follow(this.#facts.line, this.position);
      this.explorer.follow(this.tab === "explorer" ? this.position : null);
    }
    this.#opener.follow();
    this.#places.save({ id: session.id, path: study.path(), bottom: this.bottom }, this.tab);
    context.setAddress(addressOf("analysis", { id: session.id }));
    context.redraw();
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

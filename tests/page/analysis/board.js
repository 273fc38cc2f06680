// The analysis board in a tab, and games to open on it.

import { mock } from "node:test";
import { AnalysisController } from "../../../web/screens/analysis/controller.js";
import { Autosaver } from "../../../web/services/storage/autosaver.js";
import { contentOf } from "../../../web/services/storage/record.js";
import { malpan } from "../../lib/support.js";
import { openContext, settle } from "../context.js";

export const MATE = ["f3", "e5", "g4", "Qh4"];

export const movetextOf = (pgn) => pgn.split("\n\n")[1].replaceAll("\n", " ");

/** The pause after an edit then ends only when a test says so. */
export function holdTimers() {
  mock.timers.reset();
  mock.timers.enable({ apis: ["setTimeout"] });
}

/** With another tab's storage, it is that tab after a reload. */
export async function openTab(storage) {
  const context = await openContext(storage);
  const sent = [];
  const screen = new AnalysisController(context, (...given) => sent.push(given));
  const { library } = context;

  async function store(id, content) {
    const saver = new Autosaver(library, (await library.get(id)) ?? id, {});
    await saver.save(content);
    saver.close();
    await settle();
  }

  return {
    context,
    screen,
    sent,
    library,
    ui: context.ui,
    editor: screen.editor,
    exits: screen.exits,
    visit: (address, cargo) => context.visit(screen, address, cargo),
    /** Goes where the screen has asked to go. */
    arrive: () => context.visit(screen, context.address, context.cargo),
    movetext: () => movetextOf(screen.study.tree.pgn()),
    san: () => screen.study.node.move?.san,
    choose: (san) =>
      screen.browse(screen.study.tree.nodes().find(({ move }) => move?.san === san).id),

    async stored() {
      await settle();
      const records = await library.getMany((await library.list()).map(({ id }) => id));
      return records.map(({ pgn }) => movetextOf(pgn)).sort();
    },

    storeImport: (id, pgn) =>
      store(id, contentOf(malpan.createTree({ pgn }), { kind: "import", side: null, level: null })),

    /** A game that was played here, or still is. */
    storeGame(id, commands, { side = null, link } = {}) {
      const game = malpan.createGame();
      for (const command of ["start standard", ...commands]) game.command(command);
      const state = game.save();
      const tree = malpan.createTree({ moves: state.moves });
      tree.setTag("White", "Kim");
      if (state.outcome) tree.setTag("Result", state.outcome.winner === "white" ? "1-0" : "0-1");
      const content = contentOf(tree, { kind: link ? "friend" : "person", side, level: null });
      content.summary.playing = !state.outcome;
      return store(id, { ...content, state, link });
    },
  };
}

export const linkTo = (kind, content) => ({ link: { kind, content } });

import { GameSession } from "../../../web/screens/play/game-session.js";
import { Deck } from "../../../web/services/cards/deck.js";
import { makeBackup } from "../../../web/services/library/backup.js";
import { backupKinds } from "../../../web/services/library/backup-kinds.js";
import { pgnFileOf } from "../../../web/services/library/export.js";
import { importFiles } from "../../../web/services/library/import-files.js";
import { ImportJob } from "../../../web/services/library/import-job.js";
import { Autosaver } from "../../../web/services/storage/autosaver.js";
import { ProgressStore } from "../../../web/services/storage/progress.js";
import { contentOf } from "../../../web/services/storage/record.js";
import { malpan } from "../../lib/support.js";
import { openContext, settle } from "../context.js";

export { settle };

const reviews = new Map();

/** A tab, on storage of its own or on another's, with ways to fill it. */
export async function openDevice(storage) {
  // Nothing but IndexedDB is shared, so that no journal stands in for a write that failed.
  for (const key of Object.keys(localStorage)) localStorage.removeItem(key);
  const context = await openContext(storage);
  const { library } = context;
  const deck = new Deck();
  const results = ProgressStore.shared;
  const kinds = backupKinds();
  const stores = Object.assign(context, { deck, results, kinds });
  await Promise.all(kinds.map(({ store }) => store.everything()));
  const records = async (entries) => library.getMany((await entries).map(({ id }) => id));

  return Object.assign(context, {
    games: () => records(library.list()),
    bin: () => records(library.listBin()),
    backUp: async () => (await makeBackup({ library, kinds })).file.text(),
    exportAll: async () => (await pgnFileOf(stores, await library.list())).file.text(),

    async import(content, options) {
      const job = new ImportJob(library);
      const files = [content].flat().map((each) => new File([each], "file"));
      await importFiles(stores, job, files, options);
      return job;
    },

    /** Types commands into a new game, or into the one that is stored under `id`. */
    async play(commands, id) {
      const kept = new GameSession(stores, { onReplaced() {}, onForked() {}, onSaved() {} });
      if (id) kept.open(await library.get(id), { paused: true });
      for (const command of commands) kept.game.command(command);
      kept.save();
      const played = kept.id;
      kept.leave();
      await settle();
      return played;
    },

    /** Changes a game as the analysis board does. */
    async edit(id, change) {
      const record = await library.get(id);
      const tree = malpan.createTree({ pgn: record.pgn });
      change(tree);
      const autosaver = new Autosaver(library, record, {});
      await autosaver.save({
        ...contentOf(tree, record.summary),
        state: record.state,
        link: record.link,
      });
      autosaver.close();
    },

    async review(id) {
      const tree = malpan.createTree({ pgn: (await library.get(id)).pgn });
      const { rules, fen } = tree.summary();
      const moves = tree.mainLine().map((node) => tree.node(node).move.uci);
      const key = [rules, fen, moves].join();
      if (!reviews.has(key)) reviews.set(key, malpan.review({ rules, fen, moves }).moves);
      await library.attach(id, { review: reviews.get(key).map(({ saved }) => saved) });
    },
  });
}

/** All that a backup holds but its heading. */
export const bodyOf = (backup) => backup.slice(backup.indexOf("\n") + 1);

/** So many different exercises. */
export function exercises(count) {
  const tree = malpan.createTree();
  const { fen, legalMoves } = tree.position(0);
  const shared = { rules: "standard", fen, saved: "", kind: null, motif: null, lastMove: null };
  return legalMoves.slice(0, count).map((move) => ({ ...shared, move, game: "A – B" }));
}

/** A win for White, with a blunder in it. */
export const SCHOLARS = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7".split(" ");

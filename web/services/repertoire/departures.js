// Where the player's games left the repertoires.

/** @import { Side } from "../../api/malpan.js" */
/** @import { RepertoireGraph } from "../../api/repertoire.js" */
/** @import { Context } from "../context.js" */
/** @import { GameRecord } from "../storage/record.js" */
/** @import { Repertoire } from "./repertoire.js" */
import { addressOf } from "../base/address.js";
import { catchEngineError } from "../base/engine-error.js";
import { newSchedule } from "../cards/scheduler.js";
import { numbered } from "../games/line.js";
import { myGames } from "../report/my-games.js";
import { isRecord } from "../storage/record.js";
import { changing } from "./edits.js";
import { openRepertoiresIfAny } from "./repertoires.js";
import { t } from "./words.js";

/** @typedef {NonNullable<ReturnType<RepertoireGraph["departure"]>>} Departure */

/** Of the games that came in last. An older one is looked at when it is shown. */
const GAMES_LOOKED_AT = 100;

/**
 * If the player left it, that card falls due, once for each game.
 *
 * @param {Repertoire} repertoire
 * @param {Pick<GameRecord, "id" | "pgn">} game
 */
export function departureOf(repertoire, { id, pgn }) {
  /** @type {Departure | null} */
  let found = null;
  catchEngineError(() => {
    found = repertoire.graph.departure(pgn);
  });
  const departure = /** @type {Departure | null} */ (found);
  const card = departure?.best && repertoire.find(departure.from, departure.best.uci);
  if (departure && card && !card.missedIn?.includes(id)) {
    const now = Date.now();
    const edit = changing(departure.from, card.move, (move) => {
      const { schedule = newSchedule(now), missedIn = [] } = move;
      if (missedIn.includes(id)) return move;
      const due = Math.min(schedule.due, now);
      return { ...move, schedule: { ...schedule, due }, missedIn: [...missedIn, id] };
    });
    repertoire.note([edit], { isWork: false });
  }
  return departure;
}

/** @type {WeakMap<Repertoire, Set<string>>} */
const lookedAt = new WeakMap();

/** @param {Context} context Makes due what the player's latest games have missed. */
export async function noteDepartures(context) {
  const repertoires = await openRepertoiresIfAny(context);
  if (!repertoires) return;
  const games = await myGames(context.library);
  const latest = games.sort((a, b) => b.entry.updated - a.entry.updated).slice(0, GAMES_LOOKED_AT);
  for (const repertoire of Object.values(repertoires.bySide)) {
    const known = lookedAt.get(repertoire) ?? new Set();
    lookedAt.set(repertoire, known);
    const ids = latest
      .filter(({ entry, side }) => side === repertoire.side && !known.has(entry.id))
      .map(({ entry }) => entry.id);
    if (repertoire.positions.length === 0) continue;
    for (const record of (await context.library.getMany(ids)).filter(isRecord)) {
      known.add(record.id);
      departureOf(repertoire, record);
    }
  }
  await repertoires.whenSaved();
}

/** @param {Departure} departure */
export const describeDeparture = ({ kind, move, best }) =>
  t("departure", { kind, move: move ? numbered(move) : "", best: best ? numbered(best) : "" });

/**
 * What to do about it, if anything.
 *
 * @param {Side} side
 * @param {Departure} departure
 */
export function remedyFor(side, { kind, moves, next }) {
  if (kind === "gameEnd") return null;
  if (kind === "player") {
    const from = moves.slice(0, -1).join();
    return { label: t("drillIt"), address: addressOf("drill", { id: side, from }) };
  }
  const address = addressOf("repertoire", { side, answer: moves.join(), played: next });
  return { label: t("addAnswer"), address };
}

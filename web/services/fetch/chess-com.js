/** @import { Source } from "./request.js" */
import { DAY } from "../base/time.js";
import { FetchError, streamText } from "./request.js";

const RULES = ["chess", "chess960"];
/** In characters. A month is read whole, since its newest games come last. */
const LONGEST_ANSWER = 100_000_000;

/**
 * @param {string} url
 * @param {string} field
 * @param {AbortSignal} signal
 * @returns {Promise<any[]>}
 */
async function listAt(url, field, signal) {
  let text = "";
  for await (const part of streamText(url, { accept: "application/json", signal })) {
    text += part;
    if (text.length > LONGEST_ANSWER) throw new FetchError("monthTooLarge");
  }
  try {
    return JSON.parse(text)[field].filter(Boolean);
  } catch {
    throw new FetchError("siteFailed");
  }
}

/**
 * A game's time is when it ended, and a month holds only those that have.
 *
 * @type {Source}
 */
export async function* chessComGames({ name, since, until, signal }) {
  const games = `https://api.chess.com/pub/player/${encodeURIComponent(name.toLowerCase())}/games`;
  // Only its months are taken from the list, so that it cannot send a request anywhere else.
  const archives = await listAt(`${games}/archives`, "archives", signal);
  const months = archives.flatMap((url) => /\d{4}\/\d\d$/.exec(url)?.[0] ?? []);
  for (const month of months.sort().reverse()) {
    const [year, number] = month.split("/").map(Number);
    // Its documentation does not say in which time zone a month ends.
    if (Date.UTC(year, number) + DAY < since || Date.UTC(year, number - 1) - DAY > until) continue;
    const played = await listAt(`${games}/${month}`, "games", signal).catch((error) => {
      // The player is known, so this is the site's failure.
      throw error.reason === "unknownName" ? new FetchError("siteFailed") : error;
    });
    for (const { end_time: end, pgn, rules = "chess" } of played.sort(
      (a, b) => b.end_time - a.end_time,
    )) {
      const time = end * 1000;
      if (!(time >= since && time < until)) continue;
      const isChess = RULES.includes(rules) && typeof pgn === "string";
      yield { time, pgn, state: isChess ? "finished" : "variant" };
    }
  }
}

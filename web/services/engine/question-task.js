/** @import { Engine } from "#engine" */
/** @import { Judgement, PlayedMove, Score } from "../../api/malpan.js" */
/** @import { Line } from "../games/line.js" */
import { Arguments } from "../../api/arguments.js";
import { unwrap } from "../../api/errors.js";

/**
 * @typedef {Line & { rating?: number }} Question About the position that the line leads to: its
 *   threat, or with a rating the moves that such players make.
 *
 * @typedef {object} Threat What the other side would do if it were its move.
 * @property {PlayedMove} move
 * @property {boolean} direct Whether it mates or wins material.
 * @property {string} text How it does so, or "".
 *
 * @typedef {object} LikelyMove
 * @property {PlayedMove} move
 * @property {number} probability
 * @property {Judgement | null} judgement
 * @property {Score} score After the move, from White's side.
 * @property {number} loss The Win% that it gives away.
 */

/**
 * What the analysis board leaves to a worker, because it takes a search.
 *
 * @param {Engine} engine
 * @param {Question} question
 * @param {() => void} onProgress
 * @returns {unknown} A `Threat` or null, or each `LikelyMove`.
 */
export function answerQuestion(engine, { rating, ...line }, onProgress) {
  return unwrap(engine.studyQuestion({ ...new Arguments(engine).line(line), rating }, onProgress));
}

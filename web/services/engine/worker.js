// The worker's whole script. It is sent the wasm and the weights, and one task at a time.

/** @import { EngineInParts, EngineMessages } from "../../api/in-parts.js" */
/** @import { ReviewOptions, SearchOptions } from "../../api/malpan.js" */
/** @import { ExamineTask } from "./examine-task.js" */
/** @import { ExerciseTask } from "./exercise-task.js" */
/** @import { Question } from "./question-task.js" */
import { useHumanModel } from "../../api/human-model.js";
import { startInParts } from "../../api/in-parts.js";
import { MalpanError } from "../../api/index.js";
import { useNetwork } from "../../api/network.js";
import { review } from "../../api/review.js";
import { search } from "../../api/search.js";
import { setCalls } from "../../api/set-exercises.js";
import { studyCalls } from "../../api/study.js";
import { runExamineTask } from "./examine-task.js";
import { runExerciseTask } from "./exercise-task.js";
import { answerQuestion } from "./question-task.js";

/**
 * @typedef {object} Task One of them.
 * @property {SearchOptions} [search]
 * @property {ReviewOptions} [review]
 * @property {ExerciseTask} [exercise]
 * @property {Question} [question]
 * @property {ExamineTask} [examine]
 */
/** @typedef {{ first: BufferSource, parts: BufferSource[], network: BufferSource | false }} Equipment */
/** @typedef {Equipment | (Task & { messages: EngineMessages | null, humanModel: BufferSource | null })} Order */
/**
 * @typedef {{ alive: true, fraction?: number } | { result: unknown }
 *   | { failure: string, code?: string } | { networkRefused: true }} Report
 */

/** @type {Promise<EngineInParts>} */
let loading;

/** @param {Report} message */
const report = (message) => postMessage(message);

/** @param {Equipment} equipment */
async function equip({ first, parts, network }) {
  const wasm = await startInParts(first);
  await Promise.all(parts.map(wasm.add));
  try {
    if (network) useNetwork(wasm.engine, network);
  } catch (error) {
    if (!(error instanceof MalpanError && error.code === "network-invalid")) throw error;
    report({ networkRefused: true });
  }
  return wasm;
}

addEventListener("message", async (/** @type {MessageEvent<Order>} */ { data }) => {
  try {
    if ("first" in data) loading = equip(data);
    const { engine, useMessages } = await loading;
    /** @param {object} [progress] */
    const onProgress = (progress) => report({ alive: true, ...progress });
    onProgress();
    if ("first" in data) return;
    if (data.messages) useMessages(data.messages);
    if (data.humanModel) useHumanModel(engine, data.humanModel);
    if (data.search) report({ result: search(engine, { ...data.search, onProgress }) });
    if (data.review) report({ result: review(engine, { ...data.review, onProgress }) });
    if (data.question) report({ result: answerQuestion(engine, data.question, onProgress) });
    if (data.examine)
      report({ result: runExamineTask(setCalls(engine), data.examine, onProgress) });
    if (data.exercise) {
      report({ result: runExerciseTask(studyCalls(engine), data.exercise, onProgress) });
    }
  } catch (error) {
    report({ failure: String(error), code: Object(error).code });
  }
});

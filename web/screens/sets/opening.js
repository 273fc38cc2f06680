// What is opened or pasted on the list of sets: a set's file or link, any PGN or EPD, or results.

/** @import { Context } from "../../services/context.js" */
/** @import { Coach } from "../../services/engine/coach.js" */
/** @import { ExerciseSet } from "../../services/sets/set.js" */
/** @import { Adder, Batch } from "./adder.js" */
import { addressOf } from "../../services/base/address.js";
import { readLink } from "../../services/links/codec.js";
import { fragmentOfLink } from "../../services/links/pasted.js";
import { describeRefusal } from "../../services/links/refusal.js";
import { createSet } from "../../services/sets/edits.js";
import { hasResultLink, LONGEST_TEXT } from "../../services/sets/find-results.js";
import { readSetLink, setLinkContent } from "../../services/sets/links.js";
import { isUnsolved, tidyExercise } from "../../services/sets/set.js";
import { readSetFile } from "../../services/sets/set-file.js";
import { titleOf } from "../../services/sets/words.js";
import { fromFile } from "./sources.js";
import { t } from "./words.js";

/** @typedef {{ context: Context, coach: Coach, adder: Adder }} Tools */

/**
 * Under its own id, so that results for it fit. One that is there already gains what it lacks.
 *
 * @type {(tools: Tools, set: { id?: string, title: string }, batch: Batch) => Promise<void>}
 */
async function keep({ context, coach, adder }, { id, title }, batch) {
  const kept = await createSet({ id, title });
  context.go(addressOf("sets", { id: kept }));
  await adder.add(kept, coach, async () => batch);
}

/** @type {(tools: Tools, set: ExerciseSet, troubles?: string[]) => Promise<void>} A pupil must not be shown its answers. */
async function solveOrKeep(tools, set, troubles = []) {
  const { ui, go } = tools.context;
  const answer = await ui.ask(() => ({
    title: titleOf(set),
    text: [...troubles, t("solveOrKeep")].join(" "),
    answers: { solve: t("solve"), keep: t("keep") },
  }));
  if (answer === "keep") await keep(tools, set, { exercises: set.exercises, troubles });
  if (answer !== "solve") return;
  go(addressOf("solve"), {
    cargo: { link: { kind: "set", content: setLinkContent(tools.coach, set) } },
  });
}

/** @type {(tools: Tools, file: File) => Promise<void>} Pasted text is a file with no name. */
export async function openFile(tools, file) {
  const { context, coach } = tools;
  const text = await file
    .slice(0, LONGEST_TEXT + 1)
    .text()
    .catch(() => "");
  if (hasResultLink(text)) return context.go(addressOf("class"), { cargo: { text } });
  const fragment = fragmentOfLink(text);
  if (fragment) return openLink(tools, fragment);

  const found = await readSetFile(context.malpan, coach, file);
  const batch = fromFile(found);
  if (batch.exercises.length === 0) return context.ui.warn(batch.troubles.join(" "));
  const { id, title } = found;
  if (!id || batch.exercises.some(isUnsolved)) return keep(tools, { id, title }, batch);
  const exercises = batch.exercises.map((each) => tidyExercise(coach, each));
  return solveOrKeep(tools, { id, title, exercises }, batch.troubles);
}

/** @type {(tools: Tools, fragment: string) => Promise<void>} */
async function openLink(tools, fragment) {
  try {
    const { kind, content } = await readLink(fragment);
    if (kind === "set") await solveOrKeep(tools, readSetLink(tools.coach, content));
    else tools.context.go(`#${fragment}`);
  } catch (error) {
    tools.context.ui.warn(describeRefusal(error));
  }
}

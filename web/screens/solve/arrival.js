// What an address of this screen stands for.

/** @import { Address } from "../../services/base/address.js" */
/** @import { Coach } from "../../services/engine/coach.js" */
/** @import { ExerciseSet } from "../../services/sets/set.js" */
/** @import { Homework } from "../../services/storage/homework.js" */
import { addressOf } from "../../services/base/address.js";
import { describeRefusal } from "../../services/links/refusal.js";
import { newHomework, withSet } from "../../services/sets/homework.js";
import { readPuzzleLink, readSetLink } from "../../services/sets/links.js";
import { orFailure } from "../../services/storage/failure.js";
import { HomeworkStore } from "../../services/storage/homework.js";
import { SetStore } from "../../services/storage/sets.js";
import { t } from "./words.js";

/**
 * @typedef {"homework" | "preview" | "puzzle"} Mode Only homework is stored.
 * @typedef {"new" | "same" | "corrected"} LinkNews How a set's link stands to what was stored.
 * @typedef {{ mode: Mode, homework: Homework, address: string, link?: LinkNews }} Arrival
 */

/** @type {(set: ExerciseSet) => Promise<Arrival>} */
async function keep(set) {
  const fresh = newHomework(set);
  let homework = fresh;
  let link = /** @type {LinkNews} */ ("new");
  await orFailure(
    HomeworkStore.shared.change([set.id], (ours) => {
      homework = ours ? withSet(set)(ours) : fresh;
      if (ours) link = homework === ours ? "same" : "corrected";
      return homework;
    }),
  );
  return { mode: "homework", homework, address: addressOf("solve", { id: set.id }), link };
}

/** @type {(coach: Coach, content: Record<string, unknown>) => Arrival} */
function puzzle(coach, content) {
  const exercise = readPuzzleLink(coach, content);
  const query = { exercise: coach.packExercise(exercise), prompt: exercise.prompt || null };
  const homework = newHomework({ id: "", title: "", exercises: [exercise] });
  return { mode: "puzzle", homework, address: addressOf("solve", query) };
}

/** @type {(coach: Coach, address: Address) => Promise<Arrival | (() => string)>} Or why there is nothing to show. */
export async function arrive(coach, { id = "", query, cargo }) {
  const link = cargo?.link;
  try {
    if (link?.kind === "set") return await keep(readSetLink(coach, link.content));
    if (link || query.exercise) return puzzle(coach, link?.content ?? { prompt: "", ...query });
  } catch (error) {
    const reason = describeRefusal(error);
    return () => reason;
  }
  if ("preview" in query) {
    const set = await SetStore.shared.get(id);
    if (!set?.exercises.length) return () => t(set ? "emptySet" : "noSuchSet");
    return {
      mode: "preview",
      homework: newHomework(set),
      address: addressOf("solve", { id, preview: true }),
    };
  }
  const homework = await HomeworkStore.shared.get(id);
  if (!homework) return () => t("noSuchHomework");
  return { mode: "homework", homework, address: addressOf("solve", { id }) };
}

// Puts a finished exercise into a set.

/** @import { Context } from "../../services/context.js" */
/** @import { ExerciseSet, SetExercise } from "../../services/sets/set.js" */
import { addressOf } from "../../services/base/address.js";
import { askForTitle } from "../../services/sets/ask-title.js";
import { createSet, replaceExercise } from "../../services/sets/edits.js";
import { MOST_EXERCISES } from "../../services/sets/set.js";
import { t as setWords, titleOf } from "../../services/sets/words.js";
import { SetStore } from "../../services/storage/sets.js";
import { t } from "./words.js";

/**
 * @param {Context} context
 * @param {{ set: Pick<ExerciseSet, "id" | "title">, key: string }} place
 * @param {SetExercise} exercise
 */
async function file({ ui }, { set, key }, exercise) {
  const outcome = await replaceExercise(set.id, key, exercise);
  if (outcome === "gone") ui.warn(setWords("setIsGone"));
  if (outcome === "full") ui.warn(setWords("setIsFull", { most: MOST_EXERCISES }));
  if (outcome === "known") ui.warn(t("alreadyIn", { title: titleOf(set) }));
  return outcome === "saved";
}

/** @type {typeof file} In the place of the one with that key. */
export async function saveInSet(context, place, exercise) {
  const isSaved = await file(context, place, exercise);
  if (isSaved) context.go(addressOf("sets", { id: place.set.id }), { replace: true });
  return isSaved;
}

/**
 * Asks for the set, and offers the one that changed last.
 *
 * @param {Context} context
 * @param {SetExercise} exercise
 */
export async function addToSet(context, exercise) {
  const { ui, go } = context;
  const sets = await SetStore.shared.values();
  /** @param {Pick<ExerciseSet, "id" | "title">} set */
  const addTo = async (set) => {
    if (!(await file(context, { set, key: "" }, exercise))) return;
    const open = { label: t("openSet"), act: () => go(addressOf("sets", { id: set.id })) };
    ui.inform(t("addedTo", { title: titleOf(set) }), open);
  };
  const addToNewSet = () =>
    askForTitle(
      ui,
      () => ({ title: setWords("newSet"), action: t("add") }),
      async (title) => addTo({ id: await createSet({ title }), title }),
    );
  if (sets.length === 0) return addToNewSet();

  const form = () => {
    // An id of digits alone would be sorted to the front of an object.
    const named = sets.map((set) => [`#${set.id}`, titleOf(set)]);
    const choices = Object.fromEntries([...named, ["new", `${setWords("newSet")}…`]]);
    const set = { label: t("whichSet"), value: named[0][0], choices };
    return { title: t("addToSet"), fields: { set }, action: t("add") };
  };
  ui.fillIn(form, (values) => {
    const set = sets.find(({ id }) => `#${id}` === values.set);
    queueMicrotask(() => (set ? addTo(set) : addToNewSet()));
    return undefined;
  });
}

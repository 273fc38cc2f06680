/** @import { Flaw, Unworded } from "../../api/set-exercises.js" */
import { numbered } from "../games/line.js";
import { solverOf } from "./set.js";
import { t } from "./words.js";

/** @type {(flaw: Flaw, exercise: Unworded) => string} */
export function describeFlaw({ kind, move, moves }, exercise) {
  return t(`${kind}Flaw`, {
    move: move ? numbered(move) : "",
    others: moves.map((each) => numbered(each)).join(", "),
    count: moves.length,
    side: solverOf(exercise),
    goal: exercise.goal,
  });
}

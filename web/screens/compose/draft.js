/** @import { Malpan, PlayedMove, TreePosition } from "../../api/malpan.js" */
/** @import { SetExercise } from "../../services/sets/set.js" */
import { mainMovesOf, moveOf } from "../../services/games/line.js";

/** An exercise that is being written, and the move of its solution that is on the board. */
export class Draft {
  /** @type {PlayedMove[]} */
  played = [];
  /** @type {PlayedMove[]} */
  alternatives = [];
  ply = 0;
  /** @type {TreePosition[]} The start, and then one for each move. */
  positions = [];
  /** Its solution may be empty, or end with the opponent's move. It is kept under any goal. */
  exercise;
  #malpan;

  /**
   * The engine throws if it is not legal, here and at each change.
   *
   * @param {Malpan} malpan
   * @param {SetExercise} exercise
   */
  constructor(malpan, exercise) {
    this.#malpan = malpan;
    this.exercise = exercise;
    this.change({});
  }

  get position() {
    return this.positions[this.ply];
  }

  get hasSolution() {
    return this.exercise.goal === "solution";
  }

  get isReady() {
    return !this.hasSolution || this.played.length > 0;
  }

  /** @param {Partial<SetExercise>} changes */
  change(changes, ply = this.ply) {
    const exercise = { ...this.exercise, ...changes };
    const { rules, fen, solution } = exercise;
    const others = exercise.alternatives.filter((move) => move !== solution[0]);
    const alternatives = [...new Set(others)].map((move) => moveOf(this.#malpan, exercise, move));
    const tree = this.#malpan.createTree({ rules, fen, moves: solution });
    this.played = mainMovesOf(tree);
    this.positions = [0, ...tree.mainLine()].map((id) => tree.position(id));
    tree.dispose();
    this.alternatives = alternatives;
    this.exercise = {
      ...exercise,
      solution: this.played.map(({ uci }) => uci),
      alternatives: alternatives.map(({ uci }) => uci),
    };
    this.goTo(ply);
  }

  /** @param {number} ply It may be past either end. */
  goTo(ply) {
    this.ply = this.hasSolution ? Math.max(0, Math.min(ply, this.played.length)) : 0;
  }
}

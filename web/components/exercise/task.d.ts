// What a screen gives an exercise: what the engine is to judge, and words.

import type {
  ExerciseOptions,
  ExercisePosition,
  PlayedMove,
  Shape,
  Attempt as Verdict,
} from "../../api/malpan.js";
import type { Saying } from "../../services/review/saying.js";

export interface Task {
  /** With `plain`, hints name no square either. */
  exercise: ExerciseOptions;
  /** Both are shown until the first move is right. */
  lastMove?: { from: string; to: string } | null;
  shapes?: Shape[];
  /** What each press of Hint gives, at each move: `words.idea`, the piece to move, or the whole move. */
  hints: ("idea" | "piece" | "move")[];
  /** Whether a move that works too solves it. */
  acceptsGood?: boolean;
  /** Whether a wrong move stays on the board until the player takes it back. */
  waits?: boolean;
  words: TaskWords;
  /** To be played on the board once it is over. */
  lines?(): TaskLine[];
}

export interface Attempt extends Verdict {
  move: PlayedMove;
  after: ExercisePosition;
}

/** They are asked for at every redraw. */
export interface TaskWords {
  /** Hints take the place of its texts. `done` is how many moves have been right. */
  asking(done: number): Saying;
  idea?(): string;
  wrong(attempt: Attempt): Saying;
  /** Of a move that works too, and is taken back. */
  good?(attempt: Attempt): Saying;
  solved(attempt: Attempt): Saying;
  /** Only an exercise that can be lost needs it. */
  lost?(attempt: Attempt): Saying;
  /** There is an Answer button only with it. */
  shown?(): Saying;
}

export interface TaskLine {
  label: string;
  /** From the exercise's start. */
  moves: string[];
  /** How many of them are on the board at once. */
  from?: number;
}

// What a screen gives an exercise: a position, a judge and words.

import type { MoveReason, PlayedMove, Rules, Shape, TreePosition } from "../../api/malpan.js";
import type { Saying } from "../../services/review/saying.js";

export interface Task {
  rules: Rules;
  fen: string;
  /** Both are shown while a move is wanted. */
  lastMove?: { from: string; to: string } | null;
  shapes?: Shape[];
  /** The solver's move and what follows it. Hints point to it, and Answer plays it. */
  answer: string[];
  /** What each press of Hint gives: `words.idea`, the piece to move, or the whole move. */
  hints: ("idea" | "piece" | "move")[];
  /** Null if it could not be judged. `signal` says that the verdict is no longer wanted. */
  judge(move: PlayedMove, signal: AbortSignal): Verdict | Promise<Verdict | null>;
  words: TaskWords;
  /** To be played on the board once it is over. */
  lines?(): TaskLine[];
}

export interface Verdict {
  /** After `wrong` the position is as before. */
  verdict: "solved" | "wrong";
  /** It never names the solution. */
  reason: MoveReason | null;
}

export interface Attempt extends Verdict {
  move: PlayedMove;
  after: TreePosition;
}

/** They are asked for at every redraw. */
export interface TaskWords {
  /** Hints take the place of its texts. */
  asking(): Saying;
  idea?(): string;
  wrong(attempt: Attempt): Saying;
  solved(attempt: Attempt): Saying;
  shown(): Saying;
}

export interface TaskLine {
  label: string;
  moves: string[];
  /** How many of them are on the board from the start. */
  from?: number;
}

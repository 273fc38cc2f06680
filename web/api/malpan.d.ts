// The module's data. Its calls are typed where they are written, and scripts/pack/declarations.js
// puts each of these in the place of its line.
export { MalpanError } from "./errors.js";
export type { Exercise } from "./exercise.js";
export type { Explorer } from "./explorer.js";
export type { Game } from "./game.js";
export type { Malpan } from "./instance.js";
export type { PgnReader } from "./pgn.js";
export type { PgnStream } from "./pgn-stream.js";
export { load } from "./public.js";
export type { Tree } from "./tree.js";
export type { WholeMalpan } from "./whole.js";

export type Side = "white" | "black";
export type PieceKind = "pawn" | "knight" | "bishop" | "rook" | "queen" | "king";
export type Rules = "king-capture" | "standard" | "chess960";
export type Phase = "ready" | "playing" | "over";
export type Claim = "threefold-repetition" | "fifty-moves";

export type Reason =
  | "king-captured"
  | "checkmate"
  | "stalemate"
  | "insufficient-material"
  | "dead-position"
  | "threefold-repetition"
  | "fivefold-repetition"
  | "fifty-moves"
  | "seventy-five-moves"
  | "resignation"
  | "agreement"
  | "timeout"
  | "ended";

export interface Outcome {
  /** Null for a draw. */
  winner: Side | null;
  reason: Reason;
}

export interface Piece {
  side: Side;
  kind: PieceKind;
}

export interface PlayedMove {
  /** The move number, as on a score sheet. */
  number: number;
  side: Side;
  uci: string;
  san: string;
  from: string;
  /** For castling, as in `uci`: the king's target, or its rook in Chess960. */
  to: string;
  captured: PieceKind | null;
  /** "White knight from g1 to f3." */
  description: string;
}

export interface Character {
  /** In lower case, as `start` and `search` take it. */
  name: string;
  rating: number;
}

/** It has a level or a rating. A character has its rating too. */
export interface Computer {
  level?: number;
  rating?: number;
  character?: string;
  /** The piece that it began without. */
  odds?: Exclude<PieceKind, "king">;
  side: Side;
}

export interface Hint {
  from: string;
  /** Null until the hint is asked for a second time. */
  to: string | null;
  description: string;
}

/** In milliseconds. */
export interface Clock {
  control: Record<Side, { initial: number; increment: number }>;
  remaining: Record<Side, number>;
  /** Whose time is passing. Nobody's is before the first move. */
  running: Side | null;
  paused: boolean;
}

/** What a game's snapshot and a tree's position share. */
export interface BoardState {
  rules: Rules;
  fen: string;
  turn: Side;
  /** Whether the king of the side to move is attacked. */
  check: boolean;
  score: Record<Side, number>;
  /** Who has the higher score, whatever the outcome. */
  leader: Side | null;
  /** The pieces on the board, at 1, 3, 3, 5 and 9. */
  material: Record<Side, number>;
  /** The result, a check, a draw to claim or whose turn it is, in words. */
  description: string;
  /** How many moves have been made, counting each side's. */
  plies: number;
  lastMove: PlayedMove | null;
  /** What each side has captured in this game, most valuable first. */
  captured: Record<Side, PieceKind[]>;
  /** The squares of kings under attack. In King Capture it can be both. */
  attackedKings: string[];
}

export interface Snapshot extends BoardState {
  phase: Phase;
  /** The draws that `draw()` would claim. */
  claims: Claim[];
  outcome: Outcome | null;
  /** How many games this object has started, the current one included. */
  gameNumber: number;
  canUndo: boolean;
  /** Set if the game began from a numbered Chess960 start. */
  startNumber: number | null;
  /** What was dropped from the starting FEN, in words. */
  warnings: string[];
  /** Null when two people play. */
  computer: Computer | null;
  computerToMove: boolean;
  /** Whether the computer has a draw offer to answer. */
  drawOffered: boolean;
  hint: Hint | null;
  /** The level to try next, once a game against a level is over. */
  nextLevel: number | null;
  /** Whether the person plays a rating or a character on even terms, with no hint or take-back. */
  rated: boolean;
  /** The side of a friend who plays from elsewhere. */
  friend: Side | null;
  friendToMove: boolean;
  clock: Clock | null;
}

/** Plain data, for `restore`. Every later release reads it. */
export interface SavedGame {
  version: 1;
  rules: Rules;
  /** Where the game began. */
  fen: string;
  moves: string[];
  number?: number | null;
  outcome?: Outcome | null;
  computer?: Computer | null;
  friend?: Side | null;
  seed?: number;
  /** Whether there has been a hint or a take-back against the computer. */
  assisted?: boolean;
  /** `readings` has the time that each move left its player. */
  clock?: (Omit<Clock, "running"> & { readings: number[] }) | null;
}

export interface GameOptions {
  /** The time in milliseconds, for the clocks. `Date.now` if left out. */
  now?: () => number;
}

export interface StartOptions {
  /** King Capture if left out, but standard chess with a rating or a character. */
  rules?: Rules;
  fen?: string;
  /** A Chess960 start, 0 to 959. Drawn at random if neither this nor `fen` is given. */
  number?: number;
  /** The computer's level, 1 to 12. Two people play if it has no level, rating or character. */
  level?: number;
  /** It plays like people of this rating on lichess, 400 to 2400. */
  rating?: number;
  /** It plays as one of `characters()`. */
  character?: string;
  /** A piece that it begins without. */
  odds?: Computer["odds"];
  /** The other side is a friend elsewhere, whose moves you bring in. */
  friend?: boolean;
  /** The person's side against the computer or a friend. White if left out. */
  side?: Side | "random";
  /** Minutes and increment: "5+3". With odds, "5+3/1+0": White's time, or the person's, first. */
  clock?: string;
}

export interface CommandOptions {
  /** A move out of turn then throws `computer-to-move` or `friend-to-move`. */
  asPlayer?: boolean;
}

export type CommandEvent =
  | "started"
  | "moved"
  | "undone"
  | "ended"
  | "hint-asked"
  | "hinted"
  | "draw-offered"
  | "paused"
  | "resumed"
  | "status"
  | "moves"
  | "board"
  | "fen"
  | "pgn"
  | "help";

export type ResponseEvent =
  "moved" | "resigned" | "hinted" | "draw-accepted" | "draw-declined" | "draw-claimed";

export interface Reply<Event = CommandEvent | ResponseEvent> {
  /** What was done. A move that ends the game is still "moved". */
  event: Event;
  /** What the console prints. */
  text: string;
  /** What was done, in words alone: no text board, and "" for "board". It may have several lines. */
  message: string;
}

/** An arrow, or a ring if `from` and `to` are one square. */
export interface Shape {
  from: string;
  to: string;
  colour: "green" | "red" | "yellow" | "blue";
}

export interface Notes {
  commentBefore: string;
  comment: string;
  /** Numeric annotation glyphs: 1 is "!", 2 is "?". */
  nags: number[];
  shapes: Shape[];
  /** The milliseconds that the move left its player. */
  clock: number | null;
  /** From White's side. */
  evaluation: (Score & { depth?: number }) | null;
}

export interface TreeNode extends Notes {
  /** The starting position is 0. An id lasts through every edit. */
  id: number;
  parent: number | null;
  /** The first continues the line, and the others are its variations. */
  children: number[];
  ply: number;
  /** Null at the start. A null move has `san` "--", `uci` "0000", and "" for its squares. */
  move: PlayedMove | null;
}

/** No draw by rule ends a recorded game, so only mate and stalemate leave no move. */
export interface TreePosition extends BoardState {
  pieces: Partial<Record<string, Piece>>;
  legalMoves: string[];
  destinations: Partial<Record<string, string[]>>;
}

export type Result = "1-0" | "0-1" | "1/2-1/2" | "*";

export interface TreeSummary {
  rules: Rules;
  /** The starting position. */
  fen: string;
  result: Result;
  /** The main line's length, and its last node. */
  plies: number;
  end: number;
}

/** A line of play, or the first game of a PGN text. */
export interface TreeOptions {
  /** Standard chess if left out. */
  rules?: Rules;
  fen?: string;
  moves?: string[];
  pgn?: PgnInput;
  /** Goes only with `pgn`. */
  encoding?: string;
}

/** Give a file as bytes, so that its encoding can be found. */
export type PgnInput = string | ArrayBuffer | ArrayBufferView;

/** A `Blob` or a `File`, described here so that these types need neither the DOM's nor Node's. */
export interface PgnFile {
  readonly size: number;
  slice(start: number, end: number): PgnFile;
  arrayBuffer(): Promise<ArrayBuffer>;
}

export interface PgnFinding {
  code: ErrorCode;
  message: string;
  /** Each counts from 1. A column counts characters. */
  game: number;
  line: number;
  column: number;
}

/** With an error, the other fields describe what was read before it. */
export interface PgnEntry {
  tags: Partial<Record<string, string>>;
  /** The main line's length, and its last position. */
  plies: number;
  fen: string;
  result: Result;
  rules: Rules;
  warnings?: PgnFinding[];
  error?: PgnFinding;
}

export interface OpenPgnOptions {
  /** A WHATWG label, such as "windows-1251". By default the encoding of bytes is detected. */
  encoding?: string;
}

export interface ReadPgnOptions extends OpenPgnOptions {
  /** Called after each game. Return `false` to stop; `readPgn` then throws `stopped`. */
  onProgress?: (progress: { games: number; fraction: number }) => unknown;
}

export interface ExplorerOptions {
  /** How much of each main line is indexed: 40 by default, and all of it with `Infinity`. */
  plies?: number;
}

export interface GamesAdded {
  /** Those with an error too. */
  games: number;
  errors: PgnFinding[];
}

export interface ExploreOptions {
  /** By default standard chess or Chess960, as the castling rights show. */
  rules?: Rules;
  /** A byte for each game, not zero if it is to count. By default all do. */
  among?: Uint8Array;
  /** Whether each move also comes as SAN. */
  san?: boolean;
}

/** How often a move was played, and how those games ended. One with no result is only in `games`. */
export interface MoveStats {
  move: string;
  /** If it was asked for. */
  san?: string;
  games: number;
  white: number;
  draws: number;
  black: number;
}

export interface GameAtPly {
  game: number;
  /** How many plies lead to the position. */
  ply: number;
}

export interface BookOptions {
  fen: string;
  rules?: Rules;
  /** On lichess's scale. */
  rating: number;
  san?: boolean;
}

export interface BookPosition {
  /** All that went on from the position, also by moves too rare to be in the book. */
  games: number;
  moves: MoveStats[];
}

/** A position, then changes to it. */
export interface SetUpOptions {
  /** Standard chess if left out. */
  rules?: Rules;
  /** The usual start if left out. It need only be well formed. */
  fen?: string;
  /** Null empties a square. */
  pieces?: Record<string, Piece | null>;
  turn?: Side;
  /** Some of "KQkq". */
  castling?: string;
}

export interface SetUp {
  /** As it stands, faults and all. */
  fen: string;
  pieces: Partial<Record<string, Piece>>;
  turn: Side;
  castling: string;
  /** The FEN that a game would start from, or null if there are faults. */
  playable: string | null;
  faults: string[];
  /** The rights that `playable` drops, in words. */
  warnings: string[];
}

export interface PerftProgress {
  /** The first move that has just been counted, and the sequences that begin with it. */
  move: string;
  nodes: number;
  done: number;
  total: number;
}

export interface PerftOptions {
  /** Return `false` to stop; `perft` then throws `stopped`. */
  onProgress?: (progress: PerftProgress) => unknown;
}

/** For the side to move. `mate` counts moves: negative if it is mated, and 0 if it has been. */
export type Score = { cp: number } | { mate: number };

export interface SearchLine {
  score: Score;
  /** The moves that the search expects, as UCI text. */
  pv: string[];
}

export interface SearchResult extends SearchLine {
  /** Null with no move to make. */
  bestMove: string | null;
  depth: number;
  nodes: number;
  /** Best first: as many as were asked for, if there are as many moves. */
  lines: SearchLine[];
  /** For a rating or a character: how many milliseconds it would have thought. */
  thinkingTime?: number;
}

export interface PredictOptions extends Pick<SearchOptions, "fen" | "moves" | "rules"> {
  /** On lichess's scale. Any positive number is held within the range that the model knows. */
  rating: number;
}

export interface Prediction {
  move: string;
  probability: number;
}

export type SearchAnswer = Pick<SearchResult, "bestMove" | "score">;

/** The search ends at the first limit that it reaches. With no limit or opponent, it takes a second. */
export interface SearchOptions {
  /** The usual start if left out. */
  fen?: string;
  /** Played from `fen`, as UCI or SAN. */
  moves?: string[];
  /** Standard chess if left out. */
  rules?: Rules;
  /** In milliseconds. */
  movetime?: number;
  depth?: number;
  nodes?: number;
  /** The time that the side to move has, in milliseconds. The search takes its share. */
  clock?: { remaining: number; increment?: number };
  /** 1 to 12. Full strength if left out. */
  level?: number;
  /** In place of a level: the move of a person of this rating, 400 to 2400, or of a character. */
  rating?: number;
  character?: string;
  /** Each of those three repeats for the same seed. Drawn at random if left out. */
  seed?: number;
  /** How many of the best moves get a score and a line. */
  lines?: number;
  /** Go on from where the last search stopped, if it was of the same position and `lines`. */
  resume?: boolean;
  /** Hears each depth. Return `false` to stop with the best move so far. */
  onInfo?: (info: SearchResult) => unknown;
  /** Called about every 16,000 nodes. Return `false` to stop with the best move so far. */
  onProgress?: (progress: { nodes: number }) => unknown;
}

export type Judgement = "inaccuracy" | "mistake" | "blunder";

export type ReasonKind =
  | "allows-mate"
  | "loses-material"
  | "allows-stalemate"
  | "allows-draw"
  | "missed-mate"
  | "missed-material"
  | "missed-draw"
  | "positional"
  /** Only in an exercise: the try loses nothing, and its line shows how the opponent escapes. */
  | "allows-defence";

export type Motif =
  | "hanging-piece"
  | "loose-pawn"
  | "exchange"
  | "fork"
  | "double-attack"
  | "pin"
  | "skewer"
  | "discovered-attack"
  | "double-check"
  | "trapped-piece"
  | "deflection"
  | "attraction"
  | "removing-the-defender"
  | "in-between-move"
  | "promotion"
  | "runaway-pawn"
  | "back-rank"
  | "smothered-mate"
  | "hanging-king"
  | "ignored-threat";

/** True at the end of a reason's `line`, and not at the end of its `bestLine`. */
export interface Fact {
  /** A feature, such as `passed-pawn`, or its absence, such as `no-passed-pawn`. */
  fact: string;
  side: Side;
  /** Where it is, or would have been. */
  squares: string[];
}

/** Why a move is bad. A lost king counts as mate. */
export interface MoveReason {
  kind: ReasonKind;
  /** The first of `motifs`. */
  motif: Motif | null;
  motifs: Motif[];
  text: string;
  /** The same for a beginner: pieces by name, and no notation or numbers. */
  plainText: string;
  /** The moves that prove it: from after the move, or from before it for something missed. */
  line: string[];
  /** From before the move. */
  bestLine: string[];
  /** Only a positional reason has any. */
  facts: Fact[];
  /** Arrows and rings for the board where `line` begins. */
  shapes: Shape[];
}

export type PraiseKind = "sacrifice" | "rare-find" | "only-move" | "punished-error";

export interface ReviewedMove {
  /** Both as UCI text. */
  move: string;
  best: string;
  judgement: Judgement | null;
  reason: MoveReason | null;
  /** For a marked move, what the better one does. `plainText` does not name it, and may be "". */
  advice: { text: string; plainText: string } | null;
  praise: { kind: PraiseKind; text: string } | null;
  /** Whether it leads to a named opening, and is no mistake. */
  book: boolean;
  /** `best`, and a few of the moves that would follow. */
  bestLine: string[];
  /** After the move, from White's side and on Stockfish's scale. A move that mates has `{ mate: 0 }`. */
  score: Score;
  /** White's Win% after the move. */
  winChance: number;
  /** The Win% that the move gives away. */
  loss: number;
  /** Whether it is right as the answer to an exercise. */
  goodEnough: boolean;
  /** A short text from which every later release can make this entry again, without searching. */
  saved: string;
}

export interface Review {
  moves: ReviewedMove[];
  /** From 0 to 100. Null for a side that has no move in the review. */
  accuracy: Record<Side, number | null>;
  /** The places in `moves` of up to three errors that decided the game. */
  keyMoments: number[];
  /** Set if it was made with `deep`. */
  deep?: true;
}

export interface Gauged {
  score: Score;
  /** From 0 to 100. */
  winChance: number;
}

export interface ReviewOptions {
  /** The usual start if left out. */
  fen?: string;
  /** Played from `fen`, as UCI or SAN. A null move is never marked. */
  moves: string[];
  /** Standard chess if left out. */
  rules?: Rules;
  /** How many of the first moves to leave out of the review. */
  skip?: number;
  /** A side with a rating is praised for a move that few such players find. */
  ratings?: Partial<Record<Side, number>>;
  /** Eight times the search. */
  deep?: boolean;
  /** Each move's `saved` from an earlier review. Nothing is then searched. */
  saved?: string[];
  /** Called after each search. Return `false` to stop; `review` then throws `stopped`. */
  onProgress?: (progress: { fraction: number }) => unknown;
}

export interface BenchResult {
  /** The same as `malpan bench` prints. */
  nodes: number;
  milliseconds: number;
}

export interface LoadOptions {
  /** A language's tag, such as "es" or "ko". The default is "en". */
  lang?: string;
  /** The bytes of malpan.wasm. By default it is read from beside the module. */
  wasm?: ArrayBuffer | ArrayBufferView;
  /**
   * The bytes of malpan.nnue, or false for the hand-written evaluation. By default it is read from
   * beside the module, and left out with a warning if that fails.
   */
  network?: boolean | ArrayBuffer | ArrayBufferView;
  /** The bytes of malpan.human, or false to do without. By default it too is read from there. */
  humanModel?: boolean | ArrayBuffer | ArrayBufferView;
}

/** What solves an exercise. Any mate does, whatever the goal. */
export type Goal =
  /** Its solution. Another move that wins is `good`. */
  | "solution"
  /** Its solution, and nothing else. */
  | "exact"
  /** Its solution. Another move is `good` unless a review would mark it. */
  | "opening"
  /** Any move that a review would accept. */
  | "improve"
  /** Any check. */
  | "check"
  /** Any move after which captures gain the opponent nothing. */
  | "safety"
  /** Visiting all the `stars`, while the other side stands still. Kings may be missing. */
  | "stars"
  /** Beating a weak opponent. With no kings, the first pawn to promote wins. */
  | "game"
  /** These are played out against the best defence: to mate, to a rook's lead, or to a draw. */
  | "mate"
  | "win"
  | "draw";

export interface ExerciseOptions {
  rules?: Rules;
  fen?: string;
  /** Both sides' moves, the solver's first. The goals from `stars` on have none. */
  solution?: string[];
  /** `solution` if left out. */
  goal?: Goal;
  /** First moves that solve it too. */
  alternatives?: string[];
  /** A reviewed first move that is always wrong. */
  mistake?: { move: string; saved: string };
  stars?: string[];
  /** For the opponent in a `game`. */
  seed?: number;
  /** Those played already, from `exercise.moves()`. */
  moves?: string[];
  /** Whether an illegal move is explained without naming squares. */
  plain?: boolean;
  /** Called often during a search. */
  onProgress?: () => void;
}

export interface Attempt {
  /**
   * After `right`, `reply` has been played. `good` works too, but is not the answer: after it and
   * `wrong` the position is as before. Only a `game`, or what is played out, can be `lost`.
   */
  verdict: "right" | "solved" | "good" | "wrong" | "lost";
  reply: string | null;
  /** Its `line` begins after the move tried, and its `bestLine` is empty. It never names the solution. */
  reason: MoveReason | null;
}

export interface ExercisePosition extends TreePosition {
  /** Those still to be collected. */
  stars: string[];
}

export interface Idea {
  text: string;
  /** The same without notation, or empty. */
  plainText: string;
  motifs: Motif[];
  mate: boolean;
}

export type EndgameName =
  | "two-rooks"
  | "queen"
  | "rook"
  | "two-bishops"
  | "bishop-knight"
  | "square"
  | "opposition"
  | "opposition-defence"
  | "key-squares"
  | "queen-pawn"
  | "lucena"
  | "lucena-defence"
  | "philidor"
  | "philidor-attack";

export interface Endgame {
  fen: string;
  goal: "mate" | "win" | "draw";
}

export interface Puzzle {
  rules: Rules;
  fen: string;
  moves: string[];
}

export type ErrorCode =
  | "ambiguous-move"
  | "computer-to-move"
  | "disposed"
  | "empty-command"
  | "foreign-notation"
  | "friend-to-move"
  | "human-model-invalid"
  | "human-model-unavailable"
  | "illegal-move"
  | "invalid-argument"
  | "invalid-fen"
  | "invalid-pgn"
  | "invalid-position"
  | "invalid-saved-game"
  | "invalid-square"
  | "malformed-move"
  | "network-invalid"
  | "network-unavailable"
  | "nothing-to-undo"
  | "promotion-required"
  | "stopped"
  | "too-large"
  | "unknown-command"
  | "unknown-variant"
  | "wasm-invalid"
  | "wasm-unavailable"
  | "wasm-unsupported"
  | "wrong-phase";

export type Speed = "bullet" | "blitz" | "rapid" | "classical" | "correspondence";

export interface Terms {
  speed: Speed;
  /** On lichess's scale, as `review` takes them. */
  ratings: Partial<Record<Side, number>>;
}

export interface FindingsOptions {
  pgn: string;
  /** Each `saved` of the review of its main line. */
  saved: string[];
  /** Its name, in place of the Opening and ECO tags. */
  opening?: string;
}

export interface ReportOptions {
  /** With the side that the player had. A report counts them from 1. */
  games: { side: Side; findings: string }[];
  player?: string;
  /** It serves if no game has the player's. Without it, one is estimated. */
  rating?: number;
}

/** The last two are beyond chance. */
export type Comparison = "too-few" | "alike" | "worse" | "better";

export interface Incidence {
  id: string;
  count: number;
  /** Games, moves or positions. */
  chances: number;
  /** What peers would have. On the clock, what the player would have by taking their time. */
  expected: number;
}

export interface Frequency extends Incidence {
  label: string;
  text: string;
  verdict: Comparison;
  /** Every one, the most instructive first. Ply 1 is the first move. */
  examples: { game: number; ply: number }[];
}

export interface Topic extends Frequency {
  evidence: string;
  /** The winning chances lost beyond what peers lose, in whole games. */
  cost: number;
  /** The later half of the games against the earlier. */
  trend: Comparison;
}

export interface Results {
  wins: number;
  draws: number;
  losses: number;
  accuracy: number | null;
}

export interface GameGroup extends Results {
  label: string;
  text: string;
  /** Its results against those of the other games. */
  verdict: Comparison;
  games: number[];
}

export interface Report extends Results {
  player: string;
  games: number;
  /** The middle one, on lichess's scale. */
  rating: number;
  /** What the report rests on. */
  text: string;
  /** The topics that are worse than peers' beyond chance, the costliest first. */
  weaknesses: Topic[];
  /** Up to three ids: the weaknesses, and then what loses most. */
  priorities: string[];
  /** The id that compares best, even within chance. */
  strength: string | null;
  topics: Topic[];
  clock: Frequency[];
  lostOnTime: GameGroup;
  colours: GameGroup[];
  openings: GameGroup[];
  speeds: GameGroup[];
  /** Equal runs of the dated games, the oldest first. */
  periods: (GameGroup & { topics: Incidence[] })[];
  /** Of accuracy. */
  trend: Comparison;
}

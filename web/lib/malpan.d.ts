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

export interface Computer {
  level: number;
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
  /** The level to try next, once a game against the computer is over. */
  nextLevel: number | null;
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
  /** `readings` has the time that each move left its player. */
  clock?: (Omit<Clock, "running"> & { readings: number[] }) | null;
}

export interface GameOptions {
  /** The time in milliseconds, for the clocks. `Date.now` if left out. */
  now?: () => number;
}

export interface StartOptions {
  /** King Capture if left out. */
  rules?: Rules;
  fen?: string;
  /** A Chess960 start, 0 to 959. Drawn at random if neither this nor `fen` is given. */
  number?: number;
  /** The computer's level, 1 to 12. Two people play if it is left out. */
  level?: number;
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

/** Whatever is refused throws a `MalpanError` and leaves the game as it was. */
export interface Game {
  start(options?: StartOptions): Snapshot;
  /** The last game's start and opponent again, with the colours swapped. */
  rematch(): Snapshot;
  /** SAN or UCI text: "Nf3", "g1f3". */
  move(text: string): Snapshot;
  move(from: string, to: string, promotion?: string): Snapshot;
  /** Refused in the Ready phase. */
  status(): Snapshot;
  /** Stops the game: the higher score wins. */
  end(): Snapshot;
  /** Against the computer, back to before the person's last move. */
  undo(): Snapshot;
  /** Asks for a hint, which needs a search, or gives away the rest of the one that there is. */
  hint(): Snapshot;
  /** Unless a side is named, the side to move resigns, or the person who plays the computer. */
  resign(side?: Side): Snapshot;
  /** By claim if there is one. Otherwise by agreement, or it is offered to the computer. */
  draw(): Snapshot;
  /** Your clock says that `side` has run out of time. */
  timeout(side: Side): Snapshot;
  /** Like `status`, but also in the Ready phase. */
  snapshot(): Snapshot;
  /** Sorted UCI text. Empty unless the game is being played. */
  legalMoves(square?: string): string[];
  /** Where each piece that can move may be put down. A king can castle by going onto its rook. */
  destinations(): Partial<Record<string, string[]>>;
  /** The same while the computer is to move: the moves that some reply would leave legal. */
  premoves(): Partial<Record<string, string[]>>;
  history(): PlayedMove[];
  /** The piece on each occupied square. */
  pieces(): Partial<Record<string, Piece>>;
  /** Runs one line of the command language and returns what the console prints. */
  command(line: string, options?: CommandOptions): string;
  /** The search that the game waits for: the computer's move, its answer to an offer, or a hint. */
  pendingSearch(): SearchOptions | null;
  /** Hands over that search's result, and returns what the console prints. */
  answer(result: SearchAnswer): string;
  /** Stops the clocks. `resume` or a move lets them go on. */
  pause(): Snapshot;
  resume(): Snapshot;
  /** Refused in the Ready phase. */
  save(): SavedGame;
  /** Replaces the game, in any phase. No time has passed since it was saved. */
  restore(saved: SavedGame): Snapshot;
  /** A copy of the moves and their clock times, to browse or to annotate. */
  tree(): Tree;
  /** Frees the game now. One that is simply forgotten is freed too. */
  dispose(): void;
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

/** A game with its tags, variations and notes. Whatever is refused leaves it as it was. */
export interface Tree {
  tags(): Partial<Record<string, string>>;
  /** Null removes the tag. FEN, SetUp and Variant follow from the game, and cannot be set. */
  setTag(name: string, value: string | null): void;
  summary(): TreeSummary;
  /** In PGN's export format, with no line feed at the end. */
  pgn(): string;
  node(id: number): TreeNode;
  /** Every node, each after its parent. */
  nodes(): TreeNode[];
  /** The ids of the main line's moves. */
  mainLine(): number[];
  /** The position after a node's move. */
  position(id: number): TreePosition;
  /** The positions from the start to a node, or to the first `plies` moves on the way. */
  fens(id: number, plies?: number): string[];
  /** Returns the child that has this move (SAN, UCI or "--"), and adds it if there is none. */
  play(id: number, move: string): number;
  /** Removes a move and all that follows it. On node 0, every move. */
  remove(id: number): void;
  /** The variation that holds the node takes the place of the line that it leaves. */
  promote(id: number): void;
  makeMainLine(id: number): void;
  /** Replaces the notes that are given, and keeps the others. */
  annotate(id: number, changes: Partial<Notes>): void;
  /** Writes in a review of the main line, given as each move's `saved`. It takes nothing out. */
  addReview(saved: string[]): void;
  /** Frees the tree now. One that is simply forgotten is freed too. */
  dispose(): void;
}

/** A line of play, or the first game of a PGN text. */
export interface TreeOptions {
  /** Standard chess if left out. */
  rules?: Rules;
  fen?: string;
  moves?: string[];
  pgn?: PgnInput;
}

/** Give a file as bytes, so that its encoding can be found. */
export type PgnInput = string | ArrayBuffer | ArrayBufferView;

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

export interface ReadPgnOptions {
  /** Called after each game. Return `false` to stop; `readPgn` then throws `stopped`. */
  onProgress?: (progress: { games: number; fraction: number }) => unknown;
}

export interface PgnReader extends Iterable<PgnEntry> {
  /** The next game, or null after the last. */
  read(): PgnEntry | null;
  /** The whole of the game that was read last. */
  tree(): Tree;
  /** From 0 to 1. */
  progress(): number;
  /** Frees the text now. A reader that is simply forgotten is freed too. */
  dispose(): void;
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
}

export type SearchAnswer = Pick<SearchResult, "bestMove" | "score">;

/** The search ends at the first limit that it reaches. With no limit or level, it takes a second. */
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
  /** A level repeats for the same seed. Drawn at random if left out. */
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
  "allows-mate" | "loses-material" | "allows-stalemate" | "missed-mate" | "missed-material";

export type Motif =
  | "hanging-piece"
  | "exchange"
  | "fork"
  | "pin"
  | "skewer"
  | "discovered-attack"
  | "promotion"
  | "back-rank"
  | "hanging-king";

/** Why a move is bad. A lost king counts as mate. */
export interface MoveReason {
  kind: ReasonKind;
  motif: Motif | null;
  text: string;
  /** The moves that prove it: from after the move, or from before it for something missed. */
  line: string[];
}

export interface ReviewedMove {
  /** Both as UCI text. */
  move: string;
  best: string;
  judgement: Judgement | null;
  reason: MoveReason | null;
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

export interface Malpan {
  /** What judges positions. King Capture and levels 1 to 9 always have the hand-written one. */
  readonly evaluation: "network" | "hand-written";
  /** Why the network beside the module is not in use, if it was wanted. */
  readonly networkError: MalpanError | null;
  createGame(options?: GameOptions): Game;
  /** One entry a game. A bad game does not hide the others; input refused as a whole throws. */
  readPgn(input: PgnInput, options?: ReadPgnOptions): PgnEntry[];
  /** The same, a game at a time. */
  openPgn(input: PgnInput): PgnReader;
  createTree(options?: TreeOptions): Tree;
  /** Edits a position, and says what is wrong with it. */
  setUp(options?: SetUpOptions): SetUp;
  /** Counts the sequences of `depth` legal moves. Standard chess if `rules` is left out. */
  perft(fen: string, depth: number, rules?: Rules, options?: PerftOptions): number;
  /** Blocks until it is done, so a page calls it in a worker. */
  search(options?: SearchOptions): SearchResult;
  /** Judges each move and says why. It blocks for some seconds, so a page calls it in a worker. */
  review(options: ReviewOptions): Review;
  /** A search's score on a review's scale, and the Win% of the side whose score it is. */
  gauge(score: Score): Gauged;
  /** A fixed search of about a second. */
  bench(): BenchResult;
  /** "en" or "ko". Applies to games that already exist. */
  setLanguage(lang: string): void;
}

export interface LoadOptions {
  /** "en" (the default) or "ko". */
  lang?: string;
  /** The bytes of malpan.wasm. By default it is read from beside the module. */
  wasm?: ArrayBuffer | ArrayBufferView;
  /**
   * The bytes of malpan.nnue, or false for the hand-written evaluation. By default it is read from
   * beside the module, and left out with a warning if that fails.
   */
  network?: boolean | ArrayBuffer | ArrayBufferView;
}

export type ErrorCode =
  | "ambiguous-move"
  | "computer-to-move"
  | "disposed"
  | "empty-command"
  | "foreign-notation"
  | "friend-to-move"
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

export class MalpanError extends Error {
  constructor(code: ErrorCode, message: string, options?: { cause?: unknown });
  readonly code: ErrorCode;
}

export function load(options?: LoadOptions): Promise<Malpan>;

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

export interface Snapshot {
  phase: Phase;
  rules: Rules;
  fen: string;
  turn: Side;
  /** Whether the king of the side to move is attacked. */
  check: boolean;
  score: Record<Side, number>;
  /** Who has the higher score, whatever the outcome. */
  leader: Side | null;
  /** The draws that `draw()` would claim. */
  claims: Claim[];
  outcome: Outcome | null;
  /** The result, a check, a draw to claim or whose turn it is, in words. */
  description: string;
  /** How many games this object has started, the current one included. */
  gameNumber: number;
  /** How many moves have been made, counting each side's. */
  plies: number;
  lastMove: PlayedMove | null;
  /** What each side has captured in this game, most valuable first. */
  captured: Record<Side, PieceKind[]>;
  /** The squares of kings under attack. In King Capture it can be both. */
  attackedKings: string[];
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
}

export interface StartOptions {
  /** King Capture if left out. */
  rules?: Rules;
  fen?: string;
  /** A Chess960 start, 0 to 959. Drawn at random if neither this nor `fen` is given. */
  number?: number;
  /** The computer's level, 1 to 12. Two people play if it is left out. */
  level?: number;
  /** The person's side against the computer. White if left out. */
  side?: Side | "random";
}

export interface CommandOptions {
  /** The line is from the computer's opponent: a move out of turn throws `computer-to-move`. */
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
  /** Frees the game now. One that is simply forgotten is freed too. */
  dispose(): void;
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
  /** 1 to 12. Full strength if left out. */
  level?: number;
  /** A level repeats for the same seed. Drawn at random if left out. */
  seed?: number;
  /** How many of the best moves get a score and a line. */
  lines?: number;
  /** Hears each depth. Return `false` to stop with the best move so far. */
  onInfo?: (info: SearchResult) => unknown;
  /** Called about every 16,000 nodes. Return `false` to stop with the best move so far. */
  onProgress?: (progress: { nodes: number }) => unknown;
}

export interface BenchResult {
  /** The same as `malpan bench` prints. */
  nodes: number;
  milliseconds: number;
}

export interface Malpan {
  createGame(): Game;
  /** Counts the sequences of `depth` legal moves. Standard chess if `rules` is left out. */
  perft(fen: string, depth: number, rules?: Rules, options?: PerftOptions): number;
  /** Blocks until it is done, so a page calls it in a worker. */
  search(options?: SearchOptions): SearchResult;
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
  /** Reserved for an evaluation network. This release has none, so it changes nothing. */
  network?: boolean | ArrayBuffer | ArrayBufferView;
}

export type ErrorCode =
  | "ambiguous-move"
  | "computer-to-move"
  | "disposed"
  | "empty-command"
  | "illegal-move"
  | "invalid-argument"
  | "invalid-fen"
  | "invalid-position"
  | "invalid-square"
  | "malformed-move"
  | "nothing-to-undo"
  | "promotion-required"
  | "stopped"
  | "too-large"
  | "unknown-command"
  | "wasm-invalid"
  | "wasm-unavailable"
  | "wasm-unsupported"
  | "wrong-phase";

export class MalpanError extends Error {
  constructor(code: ErrorCode, message: string, options?: { cause?: unknown });
  readonly code: ErrorCode;
}

export function load(options?: LoadOptions): Promise<Malpan>;

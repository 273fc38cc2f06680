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
}

export interface StartOptions {
  /** King Capture if left out. */
  rules?: Rules;
  fen?: string;
  /** A Chess960 start, 0 to 959. Drawn at random if neither this nor `fen` is given. */
  number?: number;
}

/** Whatever is refused throws a `MalpanError` and leaves the game as it was. */
export interface Game {
  start(options?: StartOptions): Snapshot;
  /** SAN or UCI text: "Nf3", "g1f3". */
  move(text: string): Snapshot;
  move(from: string, to: string, promotion?: string): Snapshot;
  /** Refused in the Ready phase. */
  status(): Snapshot;
  /** Stops the game: the higher score wins. */
  end(): Snapshot;
  undo(): Snapshot;
  /** The side to move resigns unless another is named. */
  resign(side?: Side): Snapshot;
  /** By claim if there is one, otherwise by agreement. */
  draw(): Snapshot;
  /** Your clock says that `side` has run out of time. */
  timeout(side: Side): Snapshot;
  /** Like `status`, but also in the Ready phase. */
  snapshot(): Snapshot;
  /** Sorted UCI text. Empty unless the game is being played. */
  legalMoves(square?: string): string[];
  /** Where each piece that can move may be put down. A king can castle by going onto its rook. */
  destinations(): Partial<Record<string, string[]>>;
  history(): PlayedMove[];
  /** The piece on each occupied square. */
  pieces(): Partial<Record<string, Piece>>;
  /** Runs one line of the command language and returns what the console prints. */
  command(line: string): string;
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

export interface Malpan {
  createGame(): Game;
  /** Counts the sequences of `depth` legal moves. Standard chess if `rules` is left out. */
  perft(fen: string, depth: number, rules?: Rules, options?: PerftOptions): number;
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

// The embind bindings of engine/wasm/. Not public.

import type {
  BenchResult,
  ErrorCode,
  Gauged,
  Piece,
  PlayedMove,
  Review,
  SavedGame,
  SearchOptions,
  SearchResult,
  SetUp,
  Snapshot,
  TreeNode,
  TreePosition,
  TreeSummary,
} from "./malpan.js";

export type Refusal = { error: { code: ErrorCode; message: string } };
export type Answer<Value> = { value: Value } | Refusal;

export interface GameHandle {
  start(options: Record<string, unknown>): Answer<Snapshot>;
  rematch(): Answer<Snapshot>;
  moveByText(text: string): Answer<Snapshot>;
  moveBySquares(from: string, to: string, promotion: string): Answer<Snapshot>;
  status(): Answer<Snapshot>;
  snapshot(): Answer<Snapshot>;
  end(): Answer<Snapshot>;
  undo(): Answer<Snapshot>;
  hint(): Answer<Snapshot>;
  draw(): Answer<Snapshot>;
  resign(side?: string): Answer<Snapshot>;
  timeout(side: string): Answer<Snapshot>;
  legalMoves(square?: string): Answer<string[]>;
  destinations(): Answer<Partial<Record<string, string[]>>>;
  premoves(): Answer<Partial<Record<string, string[]>>>;
  history(): Answer<PlayedMove[]>;
  pieces(): Answer<Partial<Record<string, Piece>>>;
  command(line: string, asPlayer: boolean): Answer<string>;
  pendingSearch(): Answer<SearchOptions | null>;
  answer(bestMove: string, score: number, isMate: boolean): Answer<string>;
  tick(now: number): void;
  pause(paused: boolean): Answer<Snapshot>;
  save(): Answer<SavedGame>;
  restore(saved: unknown): Answer<Snapshot>;
  tree(): Answer<TreeHandle>;
  delete(): void;
}

export interface TreeHandle {
  tags(): Answer<[string, string][]>;
  setTag(name: string, value: string | null): Answer<void>;
  pgn(): Answer<string>;
  summary(): Answer<TreeSummary>;
  node(id: number): Answer<TreeNode>;
  nodes(): Answer<TreeNode[]>;
  mainLine(): Answer<number[]>;
  position(id: number): Answer<TreePosition>;
  fens(id: number, plies: number): Answer<string>;
  play(id: number, move: string): Answer<number>;
  remove(id: number): Answer<void>;
  promote(id: number, toMainLine: boolean): Answer<void>;
  annotate(id: number, changes: Record<string, unknown>): Answer<void>;
  addReview(saved: string[]): Answer<void>;
  delete(): void;
}

export interface ReaderHandle {
  reserve(size: number): Answer<Uint8Array>;
  open(korean: ((bytes: Uint8Array) => string) | undefined): Answer<void>;
  next(): string;
  tree(): Answer<TreeHandle>;
  progress(): number;
  delete(): void;
}

export interface Engine {
  Game: new (seed: number) => GameHandle;
  PgnReader: new () => ReaderHandle;
  createTree(options: Record<string, unknown>): Answer<TreeHandle>;
  setUp(options: Record<string, unknown>): Answer<SetUp>;
  maxPgnBytes: number;
  maxNetworkBytes: number;
  maxTextBytes: number;
  maxGamePlies: number;
  setLanguage(tag: string): Answer<void>;
  perft(
    fen: string,
    depth: number,
    rules: string,
    listener: (move: string, nodes: number, done: number, total: number) => boolean,
  ): Answer<number>;
  search(
    options: Record<string, unknown>,
    onInfo: ((info: SearchResult) => boolean) | undefined,
    onProgress: ((nodes: number) => boolean) | undefined,
  ): Answer<SearchResult>;
  review(options: Record<string, unknown>, listener: (fraction: number) => boolean): Answer<Review>;
  gauge(score: number, isMate: boolean): Answer<Gauged>;
  useNetwork(bytes: Uint8Array): Answer<undefined>;
  bench(): Answer<BenchResult>;
  wrongType(expected: string): Refusal;
  unknownOption(name: string, known: string): Refusal;
  tooLong(most: number): Refusal;
  disposed(): Refusal;
  stopped(): Refusal;
}

export default function createEngine(hooks: {
  locateFile(name: string): string;
  instantiateWasm(
    imports: WebAssembly.Imports,
    done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
  ): object;
}): Promise<Engine>;

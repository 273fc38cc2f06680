// The embind bindings of engine/wasm/bindings.cpp. Not public.

import type {
  BenchResult,
  ErrorCode,
  Piece,
  PlayedMove,
  SearchOptions,
  SearchResult,
  Snapshot,
} from "./malpan.js";

export type Refusal = { error: { code: ErrorCode; message: string } };
export type Answer<Value> = { value: Value } | Refusal;

export interface GameHandle {
  start(
    rules?: string,
    fen?: string,
    number?: number,
    level?: number,
    side?: string,
  ): Answer<Snapshot>;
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
  delete(): void;
}

export interface Engine {
  Game: new (seed: number) => GameHandle;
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
  bench(): Answer<BenchResult>;
  wrongType(expected: string): Refusal;
  unknownOption(name: string, known: string): Refusal;
  disposed(): Refusal;
}

export default function createEngine(hooks: {
  locateFile(name: string): string;
  instantiateWasm(
    imports: WebAssembly.Imports,
    done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
  ): object;
}): Promise<Engine>;

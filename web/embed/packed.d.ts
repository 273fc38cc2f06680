// What scripts/pack/board.js writes for the embedded board, besides `#packed`.
declare module "#packed-board" {
  /** It differs whenever the script does. */
  export const release: string;
  export const scriptUrl: string;
  export const piecesUrl: string;
  /** Of the later wasms: what judges a puzzle's solution. */
  export const excerptUrls: string[];
  /** By language, for when no words can be fetched: `cannotShow`, `filesMissing` and `tryAgain`. */
  export const offlineWords: Record<string, string[]>;
  export function importDecoding(): Promise<typeof import("./decoding.js")>;
  /** The worker's script as a function of the two globals that it talks through. */
  export function importWorker(): Promise<{
    default(
      addEventListener: (type: string, listener: (event: { data: unknown }) => void) => void,
      postMessage: (data: unknown) => void,
    ): void;
  }>;
}

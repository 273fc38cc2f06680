// The chardetng-wasm package, as scripts/pack/chardetng.js supplies it.
declare module "#chardetng" {
  /** Must have resolved before a detector is made. */
  export function instantiate(wasm: BufferSource): Promise<void>;

  export class EncodingDetector {
    // biome-ignore lint/suspicious/noMisleadingInstantiator: the package names it so.
    static new(): EncodingDetector;
    /** Whether any byte so far was not ASCII. */
    feed(bytes: Uint8Array): boolean;
    guess(topLevelDomain: undefined, allowUtf8: boolean): string;
    free(): void;
  }
}

declare module "#chardetng/wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

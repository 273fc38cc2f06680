// gzip finds repeats only within 32 KiB, so functions with like code should stand together.

/** In instructions, as is the reach. */
const NGRAM = 3;
const REACH = 9000;

/** @param {string} text A function, as wasm-dis prints it. Its labels' numbers are not in the binary. */
function ngramsOf(text) {
  const lines = text
    .split("\n")
    .map((line) => line.trim().replace(/\$(label|block)\S*/, ""))
    .filter((line) => line !== ")");
  return new Set(lines.slice(NGRAM - 1).map((_, at) => lines.slice(at, at + NGRAM).join()));
}

/**
 * Each next function is the one that shares the most rare n-grams with those just before it.
 *
 * @param {string[]} functions
 */
export function inOrderOfLikeness(functions) {
  /** @type {Map<string, { uses: number, lastAt: number }>} */
  const known = new Map();
  const left = new Set(
    functions.map((text) => {
      const ngrams = [...ngramsOf(text)].map((key) => {
        const ngram = known.get(key) ?? { uses: 0, lastAt: -REACH };
        ngram.uses++;
        known.set(key, ngram);
        return ngram;
      });
      return { text, ngrams };
    }),
  );
  const ordered = [];
  for (let at = 0; left.size > 0; ) {
    let [[next], most] = [left, 0];
    for (const each of left) {
      let shared = 0;
      for (const { uses, lastAt } of each.ngrams) shared += Math.max(0, lastAt + REACH - at) / uses;
      // The constant keeps tiny functions from always coming first.
      const likeness = shared / (each.ngrams.length + 5);
      if (likeness > most) [next, most] = [each, likeness];
    }
    left.delete(next);
    ordered.push(next.text);
    at += next.ngrams.length;
    for (const ngram of next.ngrams) ngram.lastAt = at;
  }
  return ordered;
}

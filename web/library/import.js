/** @import { Malpan, PgnInput } from "../lib/malpan.js" */
/** @import { Intake } from "./intake.js" */

import { newId } from "../base/digest.js";
import { loadOpenings } from "../openings/names.js";
import { contentOf, RECORD_VERSION } from "../storage/record.js";

/** One byte past the engine's limit, so that it refuses a larger file without all being read. */
export const MOST_PGN_BYTES = 64 * 2 ** 20 + 1;

/**
 * Throws if the engine refuses the input as a whole.
 *
 * @param {Malpan} malpan
 * @param {{ name: string, input: PgnInput }} source
 * @param {Intake} intake
 * @param {Set<string>} known The fingerprints of the library's games. It gains those that are added.
 */
export async function importPgn(malpan, { name, input }, intake, known) {
  const reader = malpan.openPgn(input);
  try {
    await loadOpenings();
    for (const { error, warnings = [] } of reader) {
      if (!(await intake.proceed(reader.progress()))) return;
      if (error) {
        intake.failed++;
        intake.remark(name, error.message);
        continue;
      }
      const tree = reader.tree();
      const content = contentOf(tree, { kind: "import", side: null, level: null });
      tree.dispose();
      if (known.has(content.summary.fingerprint)) {
        intake.duplicates++;
        continue;
      }
      known.add(content.summary.fingerprint);
      for (const { message } of warnings) intake.remark(name, message);
      const id = newId();
      const filing = { id, title: "", updated: intake.began, writer: id, revision: 0 };
      intake.add({ version: RECORD_VERSION, ...filing, ...content });
    }
  } finally {
    reader.dispose();
  }
}

// What can be told of a stored review without the coach. docs/dev/formats.md describes its fields.

const MOVE = 1;
const FIRST_FINDING = 8;

/** @param {unknown} saved */
const fieldsOf = (saved) => (Array.isArray(saved) ? saved.map((text) => `${text}`.split(";")) : []);

/** @param {string[] | undefined} saved */
export const isDeep = (saved) => fieldsOf(saved)[0]?.includes("deep", FIRST_FINDING) ?? false;

/**
 * Whether one is a deep review of the moves of which the other is an ordinary one.
 *
 * @param {string[] | undefined} saved
 * @param {string[] | undefined} other
 */
export function isDeeper(saved, other) {
  if (!isDeep(saved) || isDeep(other)) return false;
  const [ours, theirs] = [saved, other].map((each) => fieldsOf(each).map((all) => all[MOVE]));
  return `${ours}` === `${theirs}`;
}

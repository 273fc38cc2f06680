/**
 * For what a tab has only one of. Tests run several tabs in one program, so it is kept by something
 * that belongs to the tab.
 *
 * @template Given, Value
 * @param {(given: Given) => object} ownerOf
 * @param {(given: Given) => Value} make
 * @returns {(given: Given) => Value}
 */
export function oncePer(ownerOf, make) {
  const made = new WeakMap();
  return (given) => {
    const owner = ownerOf(given);
    if (!made.has(owner)) made.set(owner, make(given));
    return made.get(owner);
  };
}

/** @type {<Given extends { library: object }, Value>(make: (context: Given) => Value) => (context: Given) => Value} */
export const oncePerTab = (make) => oncePer(({ library }) => library, make);

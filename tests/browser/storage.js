// The browser's storage, reached past the page.

/** Runs `work(stores, argument)` in the page, in one transaction, and returns its request's result. */
export async function inDatabase(page, work, argument) {
  return page.evaluate(
    async ([source, given]) => {
      const opening = indexedDB.open("malpan");
      await new Promise((resolve) => opening.addEventListener("success", resolve));
      const change = opening.result.transaction(["games", "shelves"], "readwrite");
      const stores = { games: change.objectStore("games"), shelves: change.objectStore("shelves") };
      const request = source(stores, given);
      await new Promise((resolve) => change.addEventListener("complete", resolve));
      opening.result.close();
      return request?.result;
    },
    [await page.evaluateHandle(`[${work}]`).then((list) => list.getProperty("0")), argument],
  );
}

export const storedGames = (page) => inDatabase(page, ({ games }) => games.getAll());

/** The moves of each stored game that was played here, sorted. */
export async function storedMoves(page) {
  return (await storedGames(page)).map(({ state }) => state.moves.join(" ")).sort();
}

/** Keeps the page's writes waiting, as a slow disk would, until the returned function is called. */
export async function holdDatabase(page) {
  const hold = await page.evaluateHandle(async () => {
    const opening = indexedDB.open("malpan");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const games = opening.result.transaction("games", "readwrite").objectStore("games");
    const state = { held: true };
    const stay = () => state.held && games.count().addEventListener("success", stay);
    stay();
    opening.result.close();
    return state;
  });
  return () => hold.evaluate((state) => Object.assign(state, { held: false }));
}

/** Gives the site a real quota, in bytes, or takes it away. */
export async function setQuota({ page, site }, quotaSize) {
  page.quotaSession ??= await page.context().newCDPSession(page);
  const { origin } = new URL(site);
  await page.quotaSession.send("Storage.overrideQuotaForOrigin", { origin, quotaSize });
}

/** So many different games, as one PGN. */
export function manyGames(count) {
  const game = (_, n) =>
    `[White "Player ${n}"]\n[Date "2020.01.01"]\n\n1. e4 e5 2. Nf3 Nc6 1-0\n\n`;
  return Array.from({ length: count }, game).join("");
}

/** In the page: every write fails as on full storage. */
export function refuseToPut() {
  IDBObjectStore.prototype.put = () => {
    throw new DOMException("Full", "QuotaExceededError");
  };
}

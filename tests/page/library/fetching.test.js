import assert from "node:assert/strict";
import { test } from "node:test";
import { accountNamed } from "../../../web/services/fetch/accounts.js";
import { profile } from "../../../web/services/storage/profile.js";
import { answer, gameOfDay, gamesOfDays } from "../../game-sites.js";
import { settle } from "../context.js";
import { FAILURES } from "../storage/conditions.js";
import { openLibrary, until } from "./support.js";

/** In pieces that cut through games and characters. With `breaks`, the connection then fails. */
function streamOf(bytes, { breaks, hangs, signal }) {
  let at = 0;
  return new ReadableStream({
    start: (stream) => signal.addEventListener("abort", () => stream.error(signal.reason)),
    async pull(stream) {
      await new Promise(setImmediate);
      if (signal.aborted) return;
      if (at < bytes.length) stream.enqueue(bytes.slice(at, at + 997));
      else if (breaks) stream.error(new TypeError("network error"));
      else if (hangs) await new Promise(() => {});
      else stream.close();
      at += 997;
    },
  });
}

/** Each of `faults` changes one answer, in turn. */
async function openSites(t, games) {
  const sites = { games, faults: [], asked: [], signals: [] };
  t.mock.method(globalThis, "fetch", async (url, { signal, credentials, referrerPolicy }) => {
    assert.deepEqual([credentials, referrerPolicy], ["omit", "no-referrer"]);
    if (!String(url).startsWith("https:")) throw new TypeError("Not a site");
    assert.ok(
      sites.signals.every(({ aborted }) => aborted),
      "one request at a time",
    );
    sites.asked.push(url);
    sites.signals.push(signal);
    const sent = { ...answer(url, { mina: sites.games }), ...sites.faults.shift() };
    const bytes = Buffer.from(sent.body).subarray(0, sent.cut);
    return new Response(streamOf(bytes, { ...sent, signal }), { status: sent.status });
  });
  const library = await openLibrary(() => {});
  const { screen, ui, importer, list } = library;
  const finished = async () => {
    for (let turn = 0; turn < 5000 && screen.isBusy; turn++) await settle();
    return [importer.run.job.summary(), ...importer.run.job.remarks].join(" ");
  };
  return Object.assign(sites, library, {
    finished,
    type(name, fields) {
      screen.askForAccount();
      return ui.submit({ name, ...fields }) ?? finished();
    },
    fetchNew: () => importer.fetchNew().then(finished),
    days: () => list.games.map(({ white }) => Number(white.slice(2))).sort((a, b) => a - b),
  });
}

const upTo = (count) => Array.from({ length: count }, (_, n) => n);

for (const site of ["lichess", "chess.com"]) {
  test(`${site}: nothing is asked until a name is typed, and one press then brings only the new games`, async (t) => {
    const sites = await openSites(t, gamesOfDays(70));
    assert.deepEqual(sites.asked, []);
    assert.equal(await sites.type(" @Mina ", { site }), "Added 70 games.");
    assert.deepEqual(
      [sites.list.rows[0].white, sites.list.rows[0].collections],
      ["상대69", `Mina (${site})`],
    );
    assert.deepEqual(sites.screen.identity.standing.proposal, [{ name: "Mina", count: 70 }]);

    sites.asked.length = 0;
    assert.equal(await sites.fetchNew(), "Added no games.");
    assert.equal(sites.asked.length, site === "lichess" ? 1 : 2);
    sites.games.push(gameOfDay(70), gameOfDay(90));
    assert.equal(await sites.fetchNew(), "Added 2 games.");
  });

  test(`${site}: games past the limit come only when they are asked for`, async (t) => {
    const sites = await openSites(t, gamesOfDays(230));
    assert.equal(await sites.type("mina", { site, most: "200" }), "Added 200 games.");
    assert.equal(sites.days()[0], 30);
    assert.equal(await sites.fetchNew(), "Added no games.");
    await sites.importer.fetch(profile().accounts, { older: true });
    assert.equal(await sites.finished(), "Added 30 games.");
    assert.deepEqual([sites.days(), profile().accounts[0].older], [upTo(230), 0]);
  });

  test(`${site}: an unknown name, or an answer that is no games, is said and nothing is kept`, async (t) => {
    const sites = await openSites(t, gamesOfDays(3));
    assert.match(await sites.type("nobody", { site }), /has no player named “nobody”/);
    for (const fault of [{ status: 500 }, { body: "<html>Sign in to this network</html>" }]) {
      sites.faults.push(fault);
      assert.match(await sites.type("mina", { site }), /did not answer with the games of “mina”/);
    }
    assert.deepEqual([sites.days(), profile().accounts], [[], []]);
  });

  test(`${site}: variants that Malpan does not play are counted and left out`, async (t) => {
    const others = ["Crazyhouse", "Bughouse"].map((Variant, n) =>
      gameOfDay(n + 1, { Variant, moves: "1. P@e4 1-0" }),
    );
    const sites = await openSites(t, [gameOfDay(0), ...others]);
    assert.equal(
      await sites.type("mina", { site }),
      "Added 1 game. 2 games of variants that Malpan does not play were left out.",
    );
  });

  test(`${site}: after a 429 it waits a minute, and gives up after the third`, async (t) => {
    const sites = await openSites(t, gamesOfDays(3));
    t.mock.timers.enable({ apis: ["setTimeout"] });
    for (const [refusals, said] of [
      [2, /^Added 3 games\.$/],
      [3, /is refusing requests for now/],
    ]) {
      sites.faults.push(...Array(refusals).fill({ status: 429 }));
      sites.importer.fetch([accountNamed("mina", site)]);
      for (let waits = 0; waits < 2; waits++) {
        await settle();
        const asked = sites.asked.length;
        t.mock.timers.tick(59_000);
        await settle();
        assert.deepEqual([sites.importer.run.fetch.isWaiting, sites.asked.length], [true, asked]);
        t.mock.timers.tick(1000);
      }
      assert.match(await sites.finished(), said);
    }
  });
}

for (const [site, faults] of [
  ["lichess", [{ cut: 20_000, breaks: true }]],
  ["lichess", [{ cut: 20_000 }]],
  ["chess.com", [{}, {}, { cut: 500, breaks: true }]],
]) {
  test(`${site}: what came before a lost connection is kept, and the rest comes next time: ${JSON.stringify(faults)}`, async (t) => {
    const sites = await openSites(t, gamesOfDays(90));
    sites.faults.push(...faults);
    assert.match(
      await sites.type("mina", { site }),
      /^Added [1-8]\d games\. The connection to \S+ failed/,
    );
    sites.games.push(gameOfDay(90));
    await sites.fetchNew();
    assert.deepEqual([sites.days(), profile().accounts[0].gaps], [upTo(91), []]);
    assert.ok(sites.list.games.every(({ plies }) => plies === 11));
  });
}

test("a fetch that is cancelled ends its request, and loses no game to the next", async (t) => {
  const sites = await openSites(t, gamesOfDays(90));
  sites.faults.push({ cut: 25_000, hangs: true });
  sites.importer.fetch([accountNamed("mina", "lichess")]);
  await until(() => sites.importer.run?.job.added === 50);
  sites.importer.close();
  assert.equal(await sites.finished(), "Cancelled. Added 50 games.");
  await sites.fetchNew();
  assert.deepEqual(sites.days(), upTo(90));
});

test("a lichess game that was in progress arrives once it has ended, though later ones came first", async (t) => {
  const sites = await openSites(t, [gameOfDay(0, { moves: "1. e4 *" }), gameOfDay(1)]);
  assert.equal(await sites.type("mina"), "Added 1 game.");
  sites.games[0] = gameOfDay(0);
  assert.equal(await sites.fetchNew(), "Added 1 game.");
  assert.deepEqual([sites.days(), profile().accounts[0].ongoing], [[0, 1], []]);
});

test("a name is read from a profile's address, and one that could bend the request is refused", async (t) => {
  for (const [text, site] of [
    ["https://lichess.org/@/Mina/all", "lichess"],
    ["www.chess.com/ko/member/Mina?ref=1", "chess.com"],
    ["Ｍｉｎａ", "lichess"],
  ]) {
    const { name, site: named } = accountNamed(text, "lichess");
    assert.deepEqual([name, named], ["Mina", site]);
  }
  const sites = await openSites(t, []);
  for (const name of ["", "a b", "../account", "mina?max=1", "x".repeat(31)]) {
    assert.match(sites.type(name), /2 to 30 letters/);
  }
  assert.deepEqual(sites.asked, []);
});

for (const site of ["lichess", "chess.com"]) {
  for (const [failure, fail] of Object.entries(FAILURES)) {
    test(`${site}: a fetch stops when storage is ${failure}, and the next brings the rest`, async (t) => {
      const sites = await openSites(t, gamesOfDays(70));
      let end;
      const stop = sites.device.library.listen(() => {
        stop();
        end = fail(t);
      });
      assert.match(
        await sites.type("Mina", { site }),
        /^Stopped, because storage .* Added 50 games/,
      );
      end();
      await sites.fetchNew();
      assert.deepEqual(sites.days(), upTo(70));
    });
  }
}

test("chess.com: a month that never ends is given up, and the later ones are kept", async (t) => {
  const sites = await openSites(t, gamesOfDays(90));
  const part = Buffer.alloc(1_000_000, " ");
  let parts = 0;
  const pull = (stream) => (++parts > 200 ? stream.close() : stream.enqueue(part));
  fetch.mock.mockImplementationOnce(
    async () => new Response(new ReadableStream({ pull })),
    fetch.mock.callCount() + 2,
  );
  assert.match(
    await sites.type("mina", { site: "chess.com" }),
    /^Added [1-3]\d games\. One month of the games of “mina” is too large/,
  );
  assert.ok(parts > 100 && parts < 110, `${parts}`);
});

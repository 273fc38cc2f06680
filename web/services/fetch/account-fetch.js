/** @import { ImportJob, Stores } from "../library/import-job.js" */
/** @import { Account, Span } from "../storage/profile.js" */
/** @import { FetchedGame } from "./request.js" */
import { MalpanError } from "../../api/index.js";
import { MINUTE } from "../base/time.js";
import { withImportLock } from "../library/import-lock.js";
import { PgnImport } from "../library/import-pgn.js";
import { t } from "../library/words.js";
import { orFailure } from "../storage/failure.js";
import { saveAccount } from "./accounts.js";
import { chessComGames } from "./chess-com.js";
import { lichessGames } from "./lichess.js";
import { FetchError } from "./request.js";

const SOURCES = { lichess: lichessGames, "chess.com": chessComGames };
/** What both sites give a game's time to, in milliseconds. */
const SECOND = 1000;
const GAMES_AT_ONCE = 50;
const MOST_WAITS = 2;

/** @typedef {{ most?: number, older?: boolean }} FetchOptions `most` limits only games older than any fetched. */

/** @param {Account} account */
export const collectionOf = ({ name, site }) => `${name} (${site})`;

/**
 * Imports an account's games, the newest first, one request at a time. The account says what is
 * still to be fetched, and is saved only after the games that it passes over.
 */
export class AccountFetch {
  /** Whether it is waiting, because the site has asked for that. */
  isWaiting = false;
  #stores;
  #job;
  #onWait;
  #aborter = new AbortController();
  /** @type {Account} */
  #account;
  /** @type {PgnImport | null} */
  #import = null;
  /** @type {string[]} */
  #arrived = [];
  #variants = 0;
  #room = Infinity;

  /**
   * @param {Stores} stores
   * @param {ImportJob} job
   * @param {Account} account
   * @param {() => void} onWait
   */
  constructor(stores, job, account, onWait = () => {}) {
    this.#stores = stores;
    this.#job = job;
    this.#account = structuredClone(account);
    this.#onWait = onWait;
  }

  cancel() {
    this.#job.stopped ??= "cancelled";
    this.#aborter.abort();
  }

  /** @param {FetchOptions} options Whatever goes wrong is written in the job. */
  async run({ most = 1000, older = false } = {}) {
    const [job, account] = [this.#job, this.#account];
    this.#room = most;
    if (older && account.older > 0) account.gaps.push({ since: 0, until: account.older });
    if (older) account.older = 0;
    const failure = await orFailure(
      withImportLock({ library: this.#stores.library, job, cutOff: "fetchCutOff" }, () =>
        this.#fetchPatiently(!older),
      ),
    );
    if (failure) job.stopped = failure.trouble;
    if (this.#variants > 0) job.remark("", t("variantsLeftOut", { count: this.#variants }));
  }

  /** @param {boolean} wantsNew */
  async #fetchPatiently(wantsNew) {
    const account = this.#account;
    let lacksNew = wantsNew;
    for (let waits = 0; !this.#job.stopped; waits++) {
      try {
        if (lacksNew) await this.#fetchNew();
        lacksNew = false;
        while (account.gaps.length > 0 && !this.#job.stopped) await this.#fill(account.gaps[0]);
        return await this.#store();
      } catch (error) {
        if (!(error instanceof FetchError)) throw error;
        if (this.#arrived.length > 0) await this.#store();
        if (this.#job.stopped) return;
        if (error.reason !== "tooManyRequests" || waits === MOST_WAITS) {
          return this.#job.remark("", t(error.reason, { site: account.site, name: account.name }));
        }
        await this.#wait();
      }
    }
  }

  /** The first new game turns the rest into a gap, which shrinks as they come. */
  async #fetchNew() {
    const account = this.#account;
    const { next } = account;
    const gap = { since: Math.min(next, ...account.ongoing), until: Infinity };
    const seen = new Set();
    await this.#fill(gap, ({ time }) => {
      if (gap.until === Infinity) account.gaps.unshift(gap);
      account.next = Math.max(account.next, time + SECOND);
      seen.add(time);
      return time >= next || account.ongoing.includes(time);
    });
    // A game that was aborted never comes again.
    account.ongoing = account.ongoing.filter((time) => seen.has(time));
  }

  /**
   * @param {Span} gap
   * @param {(game: FetchedGame) => boolean} isNew
   */
  async #fill(gap, isNew = () => true) {
    const account = this.#account;
    const isLimited = gap.since === 0;
    const { signal } = this.#aborter;
    // One more than there is room for shows whether any are left.
    const most = isLimited ? this.#room + 1 : Infinity;
    for await (const game of SOURCES[account.site]({ name: account.name, ...gap, most, signal })) {
      if (this.#job.stopped) return;
      if (isLimited && this.#room-- <= 0) {
        account.older = game.time + SECOND;
        break;
      }
      if (isNew(game)) this.#take(game);
      // Another may have begun in the same second.
      gap.until = game.time + SECOND;
      if (this.#arrived.length >= GAMES_AT_ONCE) await this.#store();
    }
    account.gaps = account.gaps.filter((each) => each !== gap);
  }

  /** @param {FetchedGame} game */
  #take({ time, pgn, state }) {
    const account = this.#account;
    account.ongoing = account.ongoing.filter((each) => each !== time);
    if (state === "ongoing") account.ongoing.push(time);
    else if (state === "variant") this.#variants++;
    else this.#arrived.push(pgn);
  }

  async #store() {
    const job = this.#job;
    const text = this.#arrived.splice(0).join("\n\n");
    if (text) {
      this.#import ??= await PgnImport.begin(this.#stores, job);
      const options = { encoding: "utf-8", collection: collectionOf(this.#account) };
      await this.#import.read(new File([text], ""), options).catch((error) => {
        if (!(error instanceof MalpanError)) throw error;
        job.remark("", error.message);
      });
      await job.store();
    }
    // A batch that was cut short is fetched again.
    if (!job.stopped && job.unsaved === 0) saveAccount(structuredClone(this.#account));
  }

  /** lichess asks for a whole minute. */
  async #wait() {
    this.isWaiting = true;
    this.#onWait();
    await new Promise((resolve) => {
      const timer = setTimeout(resolve, MINUTE);
      this.#aborter.signal.addEventListener("abort", () => resolve(clearTimeout(timer)));
    });
    this.isWaiting = false;
    this.#onWait();
  }
}

// What a screen's controller is given, and what it is. Neither has any DOM.

import type { Malpan } from "../api/malpan.js";
import type { Address, Cargo } from "./base/address.js";
import type { CoachLoader } from "./engine/coach.js";
import type { SearchWorker } from "./engine/search-worker.js";
import type { Library } from "./storage/library.js";

export interface Context {
  /** The rules, on the main thread. */
  malpan: Malpan;
  /** Words stored reviews, once it has been fetched. */
  coach: CoachLoader;
  /** Searches and reviews. `another()` gives a worker that runs beside it. */
  worker: SearchWorker;
  library: Library;
  ui: Ui;
  tab: Tab;
  /** Has the view drawn again, once, before the next paint. */
  redraw(): void;
  /** Goes to an address. With `replace`, Back skips the one that is left. */
  go(address: string, options?: { replace?: boolean; cargo?: Cargo }): void;
  /** Corrects the address of the screen on show, which is not entered again. */
  setAddress(address: string): void;
}

/** It is made at the first visit, and lasts as long as the page. */
export interface Controller {
  /** On arriving, and on a change of address within the screen. It must not wait for the player. */
  enter(address: Address): void | Promise<void>;
  leave?(): void;
  /** Whether it takes what has been dropped or pasted on the page, which otherwise goes to My games. */
  take?(files: File[], text: string): boolean;
  /** For words that it keeps. The language has changed. */
  reword?(): void;
  /** Whether a game or a job is under way that a reload or a stray paste would disturb. */
  readonly isBusy?: boolean;
}

export type Sound = "move" | "capture" | "check" | "start" | "end" | "refusal";

export interface Offer {
  label: string;
  act(): unknown;
}

export interface Question<Answer extends string = string> {
  title: string;
  text?: string;
  /** The label of each, by its value. */
  answers: Partial<Record<Answer, string>>;
  /** "Cancel" if left out. */
  decline?: string;
}

export interface Field {
  label: string;
  value: string;
  placeholder?: string;
  inputMode?: "decimal";
  maxLength?: number;
  /** The label of each, by its value. */
  choices?: Record<string, string>;
}

export interface Form<Name extends string = string> {
  title: string;
  text?: string;
  fields: Record<Name, Field>;
  /** "Save" if left out. */
  action?: string;
}

export interface Ui {
  /** To screen readers only. What comes `after` does not cut off what was said last. */
  announce(text: string, options?: { after?: boolean }): void;
  /** A notice, shown and spoken. It stays until it is dismissed, cleared or replaced. */
  inform(text: string, offer?: Offer): void;
  /** The same for a refusal, with its sound. */
  warn(text: string, offer?: Offer): void;
  clearNotice(only?: "refusal"): void;
  sound(sound: Sound): void;
  /**
   * The question is read at every redraw, and withdrawn when it is null or the screen is left.
   * The answer is then null, as when the player declines.
   */
  ask<Answer extends string>(question: () => Question<Answer> | null): Promise<Answer | null>;
  /** `accept` returns what is wrong with the values, which keeps the form open. */
  fillIn<Name extends string>(
    form: () => Form<Name> | null,
    accept: (values: Record<Name, string>) => string | undefined,
  ): void;
  download(name: string, parts: BlobPart[]): void;
  /** After the next redraw. */
  focusBoard(): void;
}

export interface Tab {
  readonly isHidden: boolean;
  /** "press" is any pointer going down. */
  on(
    type: "focus" | "blur" | "press" | "visibilitychange" | "pagehide",
    listener: () => void,
  ): void;
  /** For work that the next frame should not wait for. A hidden tab has none, and does it at once. */
  afterPaint(work: () => void): void;
}

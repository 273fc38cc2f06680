// What one board's controller is given, and what it is. Neither has any DOM.

import type { EngineMessages } from "../api/in-parts.js";
import type { Malpan } from "../api/malpan.js";
import type { Ui } from "../services/context.js";
import type { Coach } from "../services/engine/coach.js";
import type { BoardView, Step } from "../services/games/position.js";
import type { Language } from "../services/i18n/catalogue.js";
import type { MalpanBoardEventMap } from "./public.js";
import type { Lane } from "./worker-queue.js";

export interface BoardContext {
  /** It may change. `malpan` and `worker` always answer in it. */
  language: Language;
  malpan: Malpan & Pick<Coach, "createExercise">;
  engineMessages: EngineMessages;
  worker: Lane;
  ui: Pick<Ui, "announce" | "warn" | "clearNotice" | "sound">;
  tab: { readonly isHidden: boolean };
  redraw(): void;
  /** After the next redraw. */
  emit<Type extends keyof MalpanBoardEventMap>(
    type: Type,
    detail: MalpanBoardEventMap[Type]["detail"],
  ): void;
}

export interface BoardController {
  /** Which side is at the bottom is for the element to say, if it does. */
  board(): BoardView;
  /** A move that the player has tried, legal or not. */
  move?(text: string): unknown;
  /** A pointer has gone down on the board, or a square has been chosen by key. */
  press?(): void;
  /** Whether keys can go through its moves just now. */
  readonly canBrowse?: boolean;
  browse?(step: Step): void;
  /** The language has changed. */
  reword?(): void;
  /** Nothing goes on by itself until `resume`. */
  pause?(): void;
  resume?(): void;
}

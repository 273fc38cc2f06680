// The types of `malpan/board`, which defines <malpan-board>.
// docs/dev/embedding.md has its attributes.

export interface MoveDetail {
  /** As UCI text. */
  move: string;
  san: string;
  side: "white" | "black";
  /** After the move. */
  fen: string;
  /** "game" is a step through a recorded game. */
  by: "player" | "opponent" | "game";
  /** Of the player's try at a puzzle. One that is "good" or "wrong" is taken back. */
  verdict?: "right" | "solved" | "good" | "wrong";
}

export interface SolvedDetail {
  /** After the last move. */
  fen: string;
  /** Both sides', as UCI text. */
  moves: string[];
  /** Wrong tries, and moves that had a hint. */
  slips: number;
}

export interface MalpanBoardEventMap {
  move: CustomEvent<MoveDetail>;
  solved: CustomEvent<SolvedDetail>;
}

export interface MalpanBoardElement extends HTMLElement {
  addEventListener<Type extends keyof MalpanBoardEventMap>(
    type: Type,
    listener: (this: MalpanBoardElement, event: MalpanBoardEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener<Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (this: MalpanBoardElement, event: HTMLElementEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "malpan-board": MalpanBoardElement;
  }
}

// The little of cm-chessboard that the adapter uses. The package has no types of its own.

declare module "cm-chessboard/src/Chessboard.js" {
  export class Chessboard {
    constructor(container: HTMLElement, options: object);
    setPosition(fen: string, animated: boolean): Promise<void>;
    getOrientation(): "w" | "b";
    setOrientation(colour: "w" | "b", animated: boolean): Promise<void>;
  }
}

declare module "cm-chessboard/assets/pieces/standard.svg" {
  const text: string;
  export default text;
}

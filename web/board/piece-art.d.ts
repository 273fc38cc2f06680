declare module "cm-chessboard/assets/pieces/standard.svg" {
  const text: string;
  export default text;
}

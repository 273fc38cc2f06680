/** It has two third moves after 2…Nc6, and a blunder after 2…d6. */
export const FOR_WHITE = `[Event "1.e4"]

1. e4 {Best by test.} e5 (1... c6 2. d4 d5 3. e5 {The Advance: space first.} Bf5 4. Nf3)
(1... c5 2. Nf3 d6 (2... Nc6 3. d4) 3. d4) 2. Nf3 Nc6 3. Bb5 {It leans on the knight.} a6 4. Ba4 *

[Event "The Italian, and a slip"]

1. e4 e5 2. Nf3 Nc6 (2... d6 3. Nxe5) 3. Bc4 *
`;

/** A game of Mina's, as White. */
export const gameOfMina = (opponent, moves, day = "2026.03.01") =>
  `[White "Mina"]\n[Black "${opponent}"]\n[Date "${day}"]\n[Result "1-0"]\n\n${moves} 1-0\n\n`;

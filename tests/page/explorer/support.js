import { ExplorerController } from "../../../web/components/explorer/controller.js";
import { malpan } from "../../lib/support.js";

export const GAMES = `[Date "2024.01.01"] [White "Mina"] [Black "Lee"] [WhiteElo "1850"]
1. e4 c6 2. d4 d5 1-0

[Date "2024.03.01"] [White "Mina"] [Black "Park"] [WhiteElo "1870"]
1. d4 c6 2. e4 g6 0-1

[Date "2024.02.01"] [White "Lee"] [Black "mina"] [BlackElo "1860"]
1. e4 c6 2. Nf3 1/2-1/2

[Date "2023.01.01"] [White "Park"] [Black "Lee"]
1. c4 e5 *`;

export function after(moves = "") {
  const tree = malpan.createTree({ pgn: `${moves} *` });
  return { rules: "standard", fen: tree.position(tree.summary().end).fen };
}

/** "e4 2 +1 =1 -0" for each move. */
export const tableOf = (moves) =>
  moves.map(
    ({ san, games, white, draws, black }) => `${san} ${games} +${white} =${draws} -${black}`,
  );

/** On show at the start, with its source read. */
export async function openExplorer(device) {
  const explorer = new ExplorerController(device);
  explorer.follow(after());
  await explorer.read();
  return explorer;
}

/** The text of each game that an explorer of this device replays from now on. */
export function watchReplays(t, { coach }) {
  const replayed = [];
  const createExplorer = (options) => {
    const explorer = malpan.createExplorer(options);
    const add = explorer.add.bind(explorer);
    explorer.add = (pgn) => replayed.push(pgn) && add(pgn);
    return explorer;
  };
  t.mock.method(coach, "load", async () => ({ ...malpan, createExplorer }));
  return replayed;
}

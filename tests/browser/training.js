// Solving, as a player does who is told the moves.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { readBand } from "../../web/services/puzzles/pack.js";
import { malpan } from "../lib/support.js";

const BAND = readBand(readFileSync("web/services/puzzles/data/1000.json", "utf8"));

/** Each has its `id`, its `solution`, and a `wrong` first move with its `reason`. */
export const FORKS = BAND.filter(({ themes }) => themes.join() === "fork")
  .slice(0, 2)
  .map(({ id, packed }) => {
    const line = malpan.unpackPuzzle(packed);
    const [first, ...solution] = line.moves;
    const { fen } = malpan.createExercise({ fen: line.fen, solution: line.moves }).position(first);
    const exercise = malpan.createExercise({ fen, solution });
    const wrong = exercise.position().legalMoves.find((move) => move !== solution[0]);
    return { id, fen, solution, wrong, reason: exercise.attempt(wrong).reason };
  });

/** `press` is "click" or "tap". It waits for each reply. */
export async function playMoves(table, moves, press = "click") {
  for (const move of moves) {
    await expect(table.page.locator(`[data-square=${move.slice(0, 2)}]`)).toHaveClass(/movable/);
    await table[press](move);
  }
}

export const solve = (table, { solution }, press) =>
  playMoves(
    table,
    solution.filter((_, ply) => ply % 2 === 0),
    press,
  );

/** The best move each time, until the coach's card says that it is over. */
export async function playOut(table, goal, press) {
  const { page } = table;
  const isOver = page.locator("[data-stage=solved]");
  for (;;) {
    await page.locator(".movable").or(isOver).first().waitFor();
    if (await isOver.count()) return;
    const fen = await table.board.getAttribute("data-fen");
    await playMoves(table, malpan.createExercise({ fen, goal }).answer(), press);
    await expect(table.board).not.toHaveAttribute("data-fen", fen);
  }
}

import assert from "node:assert/strict";
import { LibraryController } from "../../../web/screens/library/controller.js";
import { openDevice } from "../storage/device.js";

export const GAMES = `[Event "Vienna"] [Date "1910.03.??"] [White "Réti, Richard"] [Black "Tartakower"]
1. e4 c6 2. d4 d5 1-0

[Event "Seoul"] [Date "2024.05.06"] [White "김민준"] [Black "Lee"] [WhiteElo "1850"] [BlackElo "?"]
[Opening "Sicilian Defense"]
1. e4 c5 {Sharp.} (1... e5) 0-1

[Event "Club"] [Date "2024.11.30"] [White "Lee"] [Black "Park"]
1. d4 d5 2. c4 1/2-1/2`;

/** For what waits on a timer. */
export async function until(condition) {
  for (let turn = 0; turn < 2000 && !condition(); turn++) {
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
  assert.ok(condition(), String(condition));
}

export const filesOf = (contents) =>
  Object.entries(contents).map(([name, content]) => new File([content], name));

/** My games on show, once `fill` has had the device, or has been imported if it is text. */
export async function openLibrary(fill = GAMES) {
  const device = await openDevice();
  await (typeof fill === "string" ? device.import(fill) : fill(device));
  const screen = await device.visit(new LibraryController(device), "#/library");
  const { list, importer } = screen;
  return {
    device,
    ui: device.ui,
    screen,
    list,
    importer,
    whites: () => list.rows.map(({ white }) => white),
    row: (white) => list.rows.find((entry) => entry.white === white),
    choose: (contents) => screen.importChosen(filesOf(contents)),
  };
}

/** As when the player went offline before it had arrived. Returns how often it was asked for. */
export const loseCoach = (t, { coach }) =>
  t.mock.method(coach, "load", () => Promise.reject(new Error("Offline"))).mock;

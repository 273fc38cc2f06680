// Several boards on one page, with no screen behind them.

import { expect, test } from "./fixtures.js";

/** In the page. The last board is in a shadow root, as an embedded one may be. */
function addBoards() {
  window.heard = [];
  window.addBoard = (id, parent) => {
    const board = Object.assign(document.createElement("malpan-chessboard"), { id });
    board.style.width = "320px";
    for (const type of ["move", "cancel", "announce"])
      board.addEventListener(`board-${type}`, ({ detail }) =>
        window.heard.push([id, type, detail?.move ?? detail]),
      );
    const side = id === "black" ? "black" : "white";
    const [from, to] = side === "white" ? ["b7", "b8"] : ["g2", "g1"];
    board.view = {
      fen: id,
      pieces: { [from]: { side, kind: "pawn" }, e4: { side, kind: "king" } },
      bottom: side,
      turn: side,
      active: true,
      destinations: { [from]: [to], e4: ["e5"] },
      legalMoves: [...[..."qrbn"].map((piece) => from + to + piece), "e4e5"],
    };
    parent.append(board);
    return board;
  };
  const shelf = Object.assign(document.createElement("div"), { id: "shelf" });
  shelf.style.cssText = "position: fixed; inset: 0; z-index: 99; display: flex; align-items: start";
  const host = document.createElement("div");
  const shadow = host.attachShadow({ mode: "open" });
  shadow.adoptedStyleSheets = document.adoptedStyleSheets;
  document.body.append(shelf);
  for (const id of ["white", "black"]) window.addBoard(id, shelf);
  window.addBoard("shadow", shadow);
  shelf.append(host);
}

const squareOn = (page, id, name) => page.locator(`#${id} [data-square=${name}]`);
const heard = (page) => page.evaluate(() => window.heard.splice(0));

test.beforeEach(({ table }) => table.page.evaluate(addBoards));

test("each board has its own selection, promotion, keys and voice", async ({ table, page }) => {
  const square = (id, name) => squareOn(page, id, name);
  const choice = (id) => page.locator(`#${id}`).getByRole("dialog");
  const { keyboard } = page;

  await square("white", "e4").click();
  await square("black", "g2").click();
  await expect(page.locator("[aria-selected=true][data-square]")).toHaveCount(2);
  await square("white", "e5").click();
  await expect(square("black", "g1")).toHaveAccessibleName("g1, empty, legal move");
  await square("black", "g1").click();
  await expect(choice("white")).toBeHidden();
  await choice("black").getByRole("button", { name: "rook" }).click();
  expect(await heard(page)).toEqual([
    ["white", "move", "e4e5"],
    ["black", "move", "g2g1r"],
  ]);

  for (const id of ["white", "shadow"]) {
    await square(id, "e4").focus();
    for (const key of ["p", "Enter", "ArrowUp", "Enter", "n", "w"]) await keyboard.press(key);
    await expect(square(id, "b8")).toBeFocused();
    expect(await heard(page)).toEqual([
      [id, "announce", "White pawn on b7 selected. It can go to b8."],
      [id, "move", "b7b8n"],
      [id, "announce", "White: king e4; pawn b7."],
    ]);
  }

  // A choice that has lost the focus would no longer answer its keys.
  for (const key of ["p", "Enter", "ArrowUp", "Enter"]) await keyboard.press(key);
  await square("black", "e4").focus();
  await expect(choice("shadow")).toBeHidden();
  await keyboard.press("ArrowUp");
  await expect(square("black", "e3")).toBeFocused();
  expect((await heard(page)).slice(1)).toEqual([["shadow", "cancel", null]]);
  await expect(table.announced).toBeEmpty();
});

test("a board that is removed, even in mid-promotion, leaves nothing behind", async ({ page }) => {
  const session = await page.context().newCDPSession(page);
  const listeners = async () => {
    const types = [];
    for (const expression of ["window", "document", "document.body"]) {
      const { objectId } = (await session.send("Runtime.evaluate", { expression })).result;
      const found = await session.send("DOMDebugger.getEventListeners", { objectId });
      types.push(...found.listeners.map(({ type }) => `${expression} ${type}`));
    }
    return types.sort();
  };
  // Playwright adds listeners of its own at its first click.
  await squareOn(page, "white", "a1").click();
  const before = await listeners();

  await page.evaluate(() => {
    const board = window.addBoard("gone", document.getElementById("shelf"));
    window.gone = new WeakRef(board);
    for (const name of ["b7", "b8"]) board.querySelector(`[data-square=${name}]`).click();
  });
  expect(await listeners()).not.toEqual(before);
  await page.evaluate(() => window.gone.deref().remove());
  expect(await listeners()).toEqual(before);

  await squareOn(page, "white", "a1").click();
  await expect
    .poll(async () => {
      await page.requestGC();
      return page.evaluate(() => window.gone.deref()?.id);
    })
    .toBeUndefined();
});

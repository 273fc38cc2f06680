import { expect, test } from "./fixtures.js";

const HUNG_QUEEN = "6k1/5ppp/2n5/8/3Q4/8/r4PPP/5RK1 w - - 0 30";

/** A game against the computer, lost by hanging the queen, and reviewed. */
async function makeCard(table) {
  await table.type(`start standard fen ${HUNG_QUEEN} vs 9`, "Qb4");
  await expect(table.moves).toContainText("Nxb4");
  await table.type("resign");
  await table.review();
  await table.go("practice");
  await table.expectPosition(HUNG_QUEEN);
}

test("with no cards, the screen says how to get some", async ({ table }) => {
  await table.go("practice");
  await expect(table.coach).toContainText(/No cards yet.*press Review/);
  await expect(table.button("Hint")).toBeDisabled();
});

test("a wrong try is explained and taken back, and its card soon returns", async ({ table }) => {
  await makeCard(table);
  await table.click("d4b4");
  await expect(table.coach).toContainText("Qb4 was the mistake.");
  await table.click("d4e5");
  await expect(table.announced).toContainText(
    "Not Qe5. Try again. Qe5 puts the queen on e5, where Nxe5 wins it for nothing.",
  );
  await table.expectPosition(HUNG_QUEEN);
  await table.click("d4f5");
  await expect(table.notice).toContainText("cannot");
  await table.click("d4d7");
  await expect(table.coach).toContainText(/Right: Qd7.*due again in 10 minutes/);
  await expect(table.summary).toContainText("Leaving a piece to be taken");
});

test("hints say what is at stake and then which piece, before the answer", async ({ table }) => {
  await makeCard(table);
  await table.button("Hint").click();
  await expect(table.coach).toContainText("puts the queen on b4");
  expect(await table.marked("hinted")).toEqual([]);
  await table.button("Hint").click();
  await expect(table.announced).toContainText("Move the queen on d4.");
  expect(await table.marked("hinted")).toEqual(["d4"]);
  await table.button("Answer").click();
  await expect(table.coach).toContainText(/Q.. was best/);
  await expect(table.board).not.toHaveAttribute("data-fen", HUNG_QUEEN);
});

test("a skipped card stays due, and a discarded one stays away", async ({ table }) => {
  await makeCard(table);
  await table.button("Skip").click();
  await table.button("Go through them").click();
  await table.button("Discard").click();
  await expect(table.coach).toContainText("No cards yet");
  await table.notice.getByRole("button", { name: "Undo" }).click();
  await table.expectPosition(HUNG_QUEEN);
  await table.button("Discard").click();

  await table.go("play");
  await table.type(`start standard fen ${HUNG_QUEEN}`, "Qb4", "Nxb4", "resign");
  await table.review();
  await table.go("practice");
  await expect(table.coach).toContainText("No cards yet");
});

test("a backup carries cards with their schedules, and reviews", async ({ table, newDevice }) => {
  await makeCard(table);
  await table.go("library");
  const earlier = await table.download(table.button("Back up"));
  await table.go("practice");
  await table.click("d4d7");
  await expect(table.coach).toContainText("due again in 2 days");
  await table.go("library");
  const backup = await table.download(table.button("Back up"));

  const other = await newDevice();
  await other.import({ "backup.jsonl": `${backup}{"card":{"id":1}}\n` });
  await expect(other.report).toContainText(/Cards restored: 1\..*Card 2 of the backup is damaged/s);
  await other.import({ "earlier.jsonl": earlier });
  expect(await other.download(other.button("Export all"))).toContain("Blunder.");
  await other.go("practice");
  await expect(other.coach).toContainText("The next card is due in 2 days.");
  await other.button("Practise ahead").click();
  await other.expectPosition(HUNG_QUEEN);
});

test("cards arrive on the open screen when a review ends", async ({ table }) => {
  await table.type(`start standard fen ${HUNG_QUEEN}`, "Qb4", "Nxb4", "resign");
  await table.button("Review").click();
  await table.go("practice");
  await table.expectPosition(HUNG_QUEEN);
});

test("an answer that was seen in the review, or given twice, earns no long rest", async ({
  table,
}) => {
  await table.type(`start standard fen ${HUNG_QUEEN}`, "Qb4", "Nxb4", "resign");
  await table.review();
  await table.button("Next mistake").click();
  await table.button("Show best").click();
  for (const _ of ["first", "second"]) {
    await table.button("Retry").click();
    await table.expectPosition(HUNG_QUEEN);
    await table.click("d4d7");
    await expect(table.coach).toContainText(/Right.*due again in 1 day/);
    await table.button("Back").click();
  }
});

test("the coach speaks up after a blunder, only when asked to, and gives the move back", async ({
  table,
}) => {
  await table.type(`start standard fen ${HUNG_QUEEN} vs 9`, "Qb4");
  await expect(table.moves).toContainText("Nxb4");
  await expect(table.notice).toBeHidden();
  await table.button("Undo").click();

  await table.button("Coach").click();
  await table.click("d4b4");
  await expect(table.notice).toContainText("Blunder. Qb4 puts the queen on b4, where Nxb4 wins it");
  await table.button("Previous move").click();
  await table.button("Take back").click();
  await table.expectPosition(HUNG_QUEEN);
  await table.click("d4d7");
  await expect(table.moves.locator(".san")).toHaveCount(2);
  await expect(table.notice).toBeHidden();
});

test("its offer outlasts the mate", async ({ table }) => {
  const fen = "r5k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1";
  await table.type(`start standard fen ${fen} vs 9`);
  await table.button("Coach").click();
  await table.click("d1a1");
  await expect(table.state).toContainText("checkmate");
  await table.button("Take back").click();
  await table.expectPosition(fen);
});

import { expect, test } from "./fixtures.js";

const HUNG_QUEEN = "6k1/5ppp/2n5/8/3Q4/8/r4PPP/5RK1 w - - 0 30";

/** A game between two players, which is lost and then reviewed. */
async function makeCards(table, ...moves) {
  await table.type(`start standard fen ${HUNG_QUEEN}`, ...moves, "resign");
  await table.review();
}

test("cards arrive on screens that are open, and are drilled", async ({ table, newTab }) => {
  const [hub, drill] = [await newTab("#/train"), await newTab("#/practice")];
  await expect(drill.page.getByRole("main")).toContainText(/no cards yet.*Press Review/s);
  await expect(drill.board).toHaveCount(0);
  await table.page.bringToFront();
  await makeCards(table, "Qb4", "h6", "Qb5");
  await hub.page.bringToFront();
  await expect(hub.page.locator("#train-practice")).toContainText(/cards are due/);
  await expect(hub.summary).toContainText("Leaving a piece to be taken");

  const { page, coach } = drill;
  await page.bringToFront();
  await drill.expectPosition(HUNG_QUEEN);
  await drill.press("Flip");
  await drill.reload();
  await expect(page.getByRole("gridcell").first()).toHaveAttribute("data-square", "h1");
  await drill.click("d4e5");
  await expect(coach).toContainText("Qe5 puts the queen on e5, where Nxe5 wins it for nothing.");
  await drill.expectPosition(HUNG_QUEEN);
  await drill.click("d4d7");
  await expect(coach).toContainText(/Right: Qd7.*due again in 10 minutes/s);
  await drill.button("Show why").click();
  await page.keyboard.press("Home");
  await drill.expectPosition(HUNG_QUEEN);

  await drill.button("Next").dblclick({ delay: 60 });
  await expect(coach).toContainText("h6 was played");
  await drill.button("Discard").dblclick({ delay: 60 });
  await expect(drill.notice).toContainText("discarded");
  await expect(drill.summary).toContainText("Leaving a piece to be taken");
  await expect(drill.summary).not.toContainText("Not taking a free piece");
  await drill.notice.getByRole("button", { name: "Undo" }).click();
  await expect(drill.summary).toContainText("Not taking a free piece");
});

test("a retry from a review counts, and a backup carries the card's schedule", async ({
  table,
  page,
  newDevice,
}) => {
  await makeCards(table, "Qb4", "Nxb4");
  await table.go("library");
  const earlier = await table.download(table.button("Back up"));
  await page.goBack();
  await table.press("Next mistake");
  await table.press("Show best");
  await table.press("Retry");
  await table.expectScreen("practice");
  await table.expectPosition(HUNG_QUEEN);
  await table.click("d4d7");
  await expect(table.coach).toContainText(/Right.*due again in 1 day/s);
  await table.button("Back to review").click();
  await table.expectScreen("review");
  await table.go("library");
  const backup = await table.download(table.button("Back up"));

  const other = await newDevice("#/library");
  await other.import({ "backup.jsonl": `${backup}{"card":{"id":1}}\n` });
  await expect(other.report).toContainText(/Restored 1 card\..*Card 2 of the backup is damaged/s);
  await other.import({ "earlier.jsonl": earlier });
  expect(await other.download(other.button("Export all"))).toContain("Blunder.");
  await other.go("practice");
  await expect(other.page.getByRole("main")).toContainText("The next card is due in 1 day.");
  await other.button("Practise ahead").click();
  await other.expectPosition(HUNG_QUEEN);
});

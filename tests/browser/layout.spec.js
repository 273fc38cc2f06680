import { sample } from "../sample.js";
import { expect, test } from "./fixtures.js";

for (const [width, height, leastBoard] of sample([
  [360, 640, 360],
  [412, 915, 412],
  [740, 360, 330],
  [820, 1180, 720],
  [1024, 768, 660],
  [1280, 720, 670],
  [1440, 900, 840],
])) {
  test(`at ${width}x${height} the board is large, and stays put through a game and its notices`, async ({
    table,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await expect
      .poll(async () => (await table.board.boundingBox()).width)
      .toBeGreaterThanOrEqual(leastBoard);
    await expect(table.board).toBeInViewport({ ratio: 1 });
    const box = await table.board.boundingBox();
    expect(box.height).toBeCloseTo(box.width);

    await table.click("f2f3 e7e5 g2g4 d8d5");
    await expect(table.notice).toBeVisible();
    await expect(table.moves.locator("[aria-current]")).toBeInViewport({ ratio: 0.9 });
    expect(await table.board.boundingBox()).toEqual(box);
    await table.click("d8h4");
    await expect(page.locator("#backup-reminder")).toBeVisible();
    await expect(table.state).toBeInViewport({ ratio: 1 });
    await expect(table.button("Review")).toBeInViewport({ ratio: 1 });
    expect(await table.board.boundingBox()).toEqual(box);
  });
}

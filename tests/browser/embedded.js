// An embedded board, as its reader uses it. Each takes the element's locator.

import { test as base, expect } from "@playwright/test";
import { startBlog } from "./blog.js";

export const squareOf = (board, name) => board.locator(`[data-square=${name}]`);
export const spokenBy = (board) => board.locator("[aria-live]");

export async function move(board, uci) {
  await squareOf(board, uci.slice(0, 2)).click();
  await squareOf(board, uci.slice(2, 4)).click();
}

/** The puzzle of blog.js. */
export async function solve(board) {
  await move(board, "d2d8");
  await expect(board).toHaveAttribute("data-fen", /^3r2k1/);
  await move(board, "d1d8");
  await expect(board.locator("[data-stage=solved]")).toBeVisible();
}

export const test = base.extend({
  /** What the page throws fails the test. `blog.complaints` has what the browser says of it. */
  blog: async ({ page }, use) => {
    const blog = await startBlog();
    const errors = [];
    blog.complaints = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    page.on("console", (said) => said.type() === "error" && blog.complaints.push(said.text()));
    /** Shows a page, and waits until each of its boards has loaded or failed. */
    blog.open = async (body, options) => {
      await page.goto(blog.pageWith(body, options));
      await expect(page.locator("malpan-board:not(:defined), malpan-board .waiting")).toHaveCount(
        0,
      );
    };
    await use(blog);
    blog.stop();
    expect(errors).toEqual([]);
  },
});

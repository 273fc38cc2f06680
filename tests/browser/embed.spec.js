// <malpan-board> as a guest on somebody else's page. Its logic is tried in tests/page/embed/.

import { expect } from "@playwright/test";
import { tryFiftyBoards } from "../fifty-boards.js";
import { GAME, GAME_END, PUZZLE, PUZZLE_FEN } from "./blog.js";
import { move, solve, spokenBy, squareOf, test } from "./embedded.js";
import { PHONE, START } from "./fixtures.js";
import { Table } from "./table.js";

const DIAGRAM = '<malpan-board id="diagram" prompt="A caption">1. e4 {[%cal Gg1f3]}</malpan-board>';
const PLAY = '<malpan-board id="play" mode="play"></malpan-board>';
const ALL = DIAGRAM + GAME + PUZZLE + PLAY;
const ROOM_TO_SCROLL = "<p>Words</p>".repeat(99);

const boardsOf = (page) =>
  Object.fromEntries(
    ["diagram", "game", "puzzle", "play"].map((id) => [id, page.locator(`#${id}`)]),
  );
const scrolled = (page) => page.evaluate(() => scrollY);

test("fifty boards from the npm package work on a page of another origin", async ({ page }) => {
  const endings = [];
  await tryFiftyBoards(
    { after: (work) => endings.push(work) },
    {
      open: (url) => page.goto(url),
      run: (script, ...values) => page.evaluate(`(${script})(...${JSON.stringify(values)})`),
      click: ({ x, y }) => page.mouse.click(x, y),
      pressRight: () => page.keyboard.press("ArrowRight"),
    },
  ).finally(() => Promise.all(endings.map((work) => work())));
});

test("all is played by keyboard and spoken, each board in its language", async ({ page, blog }) => {
  const others = ALL.replaceAll(/id="\w+"/g, 'theme="dark"');
  await blog.open(
    `${DIAGRAM}${GAME}<div lang="ko-KR">${PUZZLE}</div>${others}<malpan-board fen="x">`,
  );
  const { game, puzzle } = boardsOf(page);
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  expect(await page.evaluate(() => document.activeElement === document.body)).toBe(true);
  await expect(game).toHaveAttribute("data-fen", START);
  await expect(game.locator(".heading")).toHaveText(/Ann\s+1500\s+½\s+Bo\s+½/);

  await press("Tab ArrowRight");
  await expect(spokenBy(game)).toHaveText("White pawn from e2 to e4. Black to move. Best by test.");
  await expect(game.locator("[data-shape=g1f3]")).toBeVisible();
  await press("Tab ArrowUp Shift+ArrowRight");
  await expect(squareOf(game, "e3")).toBeFocused();
  await expect(game.locator("[aria-current]")).toHaveText("e5");

  await squareOf(puzzle, "e2").focus();
  await press("ArrowLeft Enter");
  await expect(spokenBy(puzzle)).toHaveText(/d2.*[가-힣].*d8/);
  await expect(squareOf(puzzle, "d8")).toHaveAccessibleName(/^d8, [가-힣 ,]+$/);
  await press("8 Enter");
  await expect(puzzle).toHaveAttribute("data-fen", /^3r2k1/);
  await expect(puzzle.locator(".piece-list")).toHaveText(/^백: .*룩 d8/);
  await press("1 Enter 8 Enter");
  await expect(spokenBy(puzzle)).toContainText("풀었습니다!");
  await new Table(page).expectAccessible();
  expect(blog.complaints).toEqual([]);
});

test("keys and the wheel are the host's until a board has the focus", async ({ page, blog }) => {
  const long = GAME.replace(/1\. e4.*/, "Nf3 Nf6 Ng1 Ng8 ".repeat(20));
  await blog.open(DIAGRAM + long + ROOM_TO_SCROLL);
  const { diagram, game } = boardsOf(page);
  await page.evaluate(() => {
    window.keys = [];
    addEventListener("keydown", (event) => window.keys.push([event.key, event.defaultPrevented]));
  });
  await game.locator(".moves").hover();
  await page.mouse.wheel(0, 50);
  await expect.poll(() => scrolled(page)).toBe(50);
  await squareOf(diagram, "e4").click();
  for (const key of ["ArrowRight", "w"]) await page.keyboard.press(key);
  await expect(game).toHaveAttribute("data-fen", START);

  await squareOf(game, "e4").click();
  await page.keyboard.press("ArrowRight");
  await expect(game).toHaveAttribute("data-fen", /5N2/);
  expect(await page.evaluate(() => window.keys)).toEqual([
    ["ArrowRight", false],
    ["w", false],
  ]);
  await game.locator(".moves").hover();
  await page.mouse.wheel(0, 200);
  await expect.poll(() => game.locator(".moves").evaluate((list) => list.scrollTop)).toBe(200);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger scrolls, but on a piece of the board that has the focus", async ({
    page,
    blog,
  }) => {
    await blog.open(PUZZLE + DIAGRAM + ROOM_TO_SCROLL);
    const { puzzle, diagram } = boardsOf(page);
    const session = await page.context().newCDPSession(page);
    /** Up the board, by so many squares. Gives whether the page has moved. */
    const swipe = async (board, name, squares) => {
      await page.evaluate(() => scrollTo(0, 0));
      const { x, y, width } = await squareOf(board, name).boundingBox();
      const touch = (type, by) =>
        session.send("Input.dispatchTouchEvent", {
          type,
          touchPoints: type === "touchEnd" ? [] : [{ x: x + width / 2, y: y + width * (0.5 - by) }],
        });
      await touch("touchStart", 0);
      for (const part of [0.3, 0.6, 1]) await touch("touchMove", part * squares);
      // A finger that has come to rest flings nothing.
      await page.waitForTimeout(150);
      await touch("touchEnd");
      return (await scrolled(page)) > 0;
    };
    expect(await swipe(diagram, "e8", 6)).toBe(true);
    expect(await swipe(puzzle, "d2", 6)).toBe(true);
    await expect(puzzle.locator("[aria-selected=true]")).toHaveCount(0);
    await squareOf(puzzle, "e4").tap();
    expect(await swipe(puzzle, "e2", 6)).toBe(true);
    expect(await swipe(puzzle, "d2", 6)).toBe(false);
    await expect(puzzle).toHaveAttribute("data-fen", /^3r2k1/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test("the host's styles change nothing, and its properties are the theme", async ({
  page,
  blog,
}) => {
  blog.policy = null;
  await blog.open(GAME + PUZZLE);
  const { game, puzzle } = boardsOf(page);
  await page.addStyleTag({ content: "h1 { display: none } body { margin: 0 }" });
  const picture = () =>
    page.locator("main").screenshot({ clip: { x: 0, y: 0, width: 700, height: 800 } });
  await picture();
  const plain = await picture();
  await page.addStyleTag({
    content: `html { font-size: 40px; --text: red; --surface: red; --tint: linear-gradient(red, red);
        --dark-square: red; --space-2: 9em }
      * { color: red !important; font: italic 30px/3 serif; letter-spacing: 4px; text-align: right;
        text-transform: uppercase; text-decoration: underline; text-shadow: 2px 2px red;
        white-space: pre; text-indent: 2em; cursor: wait; writing-mode: horizontal-tb }
      main { white-space: normal } malpan-board { direction: rtl }
      div, span, p, button, li, .board, .frame { padding: 9px; background: red; display: none }`,
  });
  expect((await picture()).equals(plain)).toBe(true);
  expect(await page.evaluate(() => document.adoptedStyleSheets.length)).toBe(0);

  await page.addStyleTag({
    content:
      "#game { --malpan-dark-square: #123456; --malpan-text: #010203; --malpan-font: serif }",
  });
  await expect(squareOf(game, "a1")).toHaveCSS("background-color", "rgb(18, 52, 86)");
  await expect(squareOf(puzzle, "a1")).toHaveCSS("background-color", "rgb(184, 146, 106)");
  await expect(game.getByText("Ann")).toHaveCSS("color", "rgb(1, 2, 3)");
  await expect(game.getByText("Ann")).toHaveCSS("font-family", "serif");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(puzzle.locator(".frame")).toHaveCSS("background-color", "rgb(39, 36, 33)");
});

test("it follows its attributes and text, and outlasts a move in the page", async ({
  page,
  blog,
}) => {
  await blog.open(GAME + PLAY);
  const { game, play } = boardsOf(page);
  await game.getByText("Nc6").click();
  await game.evaluate((board) => {
    board.setAttribute("orientation", "black");
    document.documentElement.lang = "ko";
    document.querySelector("main").append(board);
  });
  await expect(game.locator("[data-square]").first()).toHaveAccessibleName(/^h1, [가-힣]/);
  await expect(game).toHaveAttribute("data-fen", GAME_END);

  await game.evaluate((board) => {
    board.innerHTML = "<p>; A blog's editor made this</p><p>1. d4 {&lt;img src=x&gt;}<br>d5</p>";
  });
  await expect(game.locator(".moves")).toHaveText(/d4\s*<img src=x>.*d5/s);
  await game.evaluate((board) => board.setAttribute("mode", "movie"));
  await expect(game.getByRole("alert")).toContainText('mode="movie"');
  await expect(game).not.toHaveAttribute("data-fen");
  await game.evaluate((board) => board.removeAttribute("mode"));
  await expect(game).toHaveAttribute("data-fen", /3p4\/3P4/);

  await move(play, "e2e4");
  await play.evaluate(async (board) => {
    board.remove();
    await new Promise((resolve) => setTimeout(resolve));
    document.body.append(board);
  });
  await expect(play).toHaveAttribute("data-fen", / w .* 2$/, { timeout: 15_000 });

  await page.evaluate(
    async ([script, fen]) => {
      await import(`${script}?again`);
      const board = Object.assign(document.createElement("malpan-board"), { id: "puzzle" });
      const outer = document.body.appendChild(document.createElement("div"));
      outer.attachShadow({ mode: "open" }).append(board);
      board.append("1. Rd8+ Rxd8 2. Rxd8#");
      for (const [name, value] of Object.entries({ mode: "puzzle", fen }))
        board.setAttribute(name, value);
      addEventListener("solved", ({ detail }) =>
        Object.assign(window, { solved: [detail.fen, board.dataset.fen] }),
      );
    },
    [blog.script, PUZZLE_FEN],
  );
  await solve(page.locator("#puzzle"));
  const [told, shown] = await page.evaluate(() => window.solved);
  expect(told).toBe(shown);
});

test("a file is read in any encoding, and what is wrong stays in its place", async ({
  page,
  blog,
}) => {
  blog.policy = blog.policy.replace("connect-src", "connect-src 'self'");
  const pgn =
    '[White "Sämisch"]\n[Black "Réti"]\n\n1. e4 {Weiß drückt.} *\n\n[White "Next"]\n\n1. d4 *';
  Object.assign(blog.own, {
    "utf8.pgn": `\ufeff${pgn}`,
    "latin1.pgn": Buffer.from(pgn, "latin1"),
    "utf16.pgn": Buffer.from(`\ufeff${pgn}`, "utf16le"),
    "huge.pgn": pgn.repeat(50_000),
    "empty.pgn": "\n",
  });
  const boards = (names) =>
    names.map((name) => `<malpan-board mode="game" src="${name}.pgn"></malpan-board>`).join("");
  const hasDetector = () => blog.files.sent.some(({ name }) => name.includes("detector"));
  await blog.open(boards(["utf8", "huge", "empty", "gone", "http://localhost/forbidden"]));
  await expect(page.locator(".heading")).toHaveText(/Sämisch\s+Réti/);
  await expect(page.getByRole("alert")).toHaveText([
    /huge\.pgn is larger than 2 MiB/,
    /empty\.pgn is empty/,
    /gone\.pgn could not be downloaded: HTTP 404/,
    /Content-Security-Policy/,
  ]);
  expect(hasDetector()).toBe(false);
  await blog.open(boards(["latin1", "utf16"]));
  await expect(page.locator(".remark")).toHaveText(["Weiß drückt.", "Weiß drückt."]);
});

test("it does without workers, and says what else it lacks", async ({ page, blog }) => {
  const { puzzle } = boardsOf(page);
  blog.policy = blog.policy.replace("worker-src blob:", "");
  await blog.open(PUZZLE);
  await move(puzzle, "d1a1");
  await expect(puzzle.locator(".saying")).toContainText(/That is not it\..*Rxa1/s, {
    timeout: 15_000,
  });

  // The focus stays with the board when its button goes.
  await puzzle.locator(".played-line button").first().click();
  await puzzle.getByRole("button", { name: "Try again" }).dispatchEvent("click");
  await expect(puzzle.locator("[data-square]:focus")).toHaveCount(1);

  const { read } = blog.files;
  blog.files.read = async (name) => (name.includes("first") ? null : read(name));
  await blog.open(PUZZLE, { lang: "ko" });
  await expect(puzzle.getByRole("alert")).toContainText("내려받지 못했습니다");
  blog.files.read = read;
  await puzzle.getByRole("button").click();
  await expect(puzzle).toHaveAttribute("data-fen", PUZZLE_FEN);

  blog.policy = blog.policy.replace("'wasm-unsafe-eval'", "");
  await blog.open(PUZZLE);
  await expect(puzzle.getByRole("alert")).toContainText("needs 'wasm-unsafe-eval' in script-src");
});

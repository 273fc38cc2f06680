// What must hold on every screen, in every state.

import NAMES from "../../locales/languages.json" with { type: "json" };
import { ROUTES } from "../../web/app/routes.js";
import { sample } from "../sample.js";
import { expect, test } from "./fixtures.js";
import { STOPS } from "./tour.js";

/** In the page: the English words in all that is shown or would be read out. */
function englishWords() {
  // Commands are typed in English, and openings and artists keep their English names.
  const exempt =
    "#transcript, #command, #rules-in-force, #language, #openings b, cite, kbd, [hidden]";
  const texts = [...document.body.querySelectorAll("*")]
    .filter((element) => !element.closest(exempt) && !element.matches("textarea"))
    .flatMap((element) => [
      ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
      ...["aria-label", "aria-valuetext", "title", "placeholder"].map((name) =>
        element.getAttribute(name),
      ),
    ]);
  const encoding = /UTF-\w+|windows-\d+|ISO-8859|KOI8|IBM866|EUC-\w+|GBK|Big5|Shift_JIS/g;
  const words = texts
    .map((text) => text?.replace(/[A-E]\d\d [^·]*/, "").replace(encoding, ""))
    .join(" ");
  const names =
    /^(PGN|EPD|FEN|Safari|Shift|Enter|Esc|Delete|[KQRBN]?[a-h]?x[a-h]|[KQRBN][a-h]{2})$/;
  return [...new Set(words.match(/[A-Za-z]{3,}/g))].filter((word) => !names.test(word));
}

/** In the page: what is out of reach or would make Safari zoom, and what scrolls that should not. */
function misfits() {
  const scrolls = (element, axis) =>
    element[`scroll${axis}`] > element[`client${axis}`] + 1 &&
    /auto|scroll/.test(getComputedStyle(element)[axis === "Width" ? "overflowX" : "overflowY"]);
  const inScroller = (element, axis) =>
    element !== null && (scrolls(element, axis) || inScroller(element.parentElement, axis));
  const isOutside = (element) => {
    const { top, left, right, bottom } = element.getBoundingClientRect();
    const frame = (element.closest(".table-panel") ?? document.body).getBoundingClientRect();
    return (
      ((left < -0.5 || right > innerWidth + 0.5) && !inScroller(element, "Width")) ||
      ((top < frame.top - 1 || bottom > frame.bottom + 1) && !inScroller(element, "Height"))
    );
  };
  const isSmall = (field) =>
    field.matches("select, textarea, input:not([type=radio], [type=checkbox])") &&
    Number.parseFloat(getComputedStyle(field).fontSize) < 16;
  const screen = document.querySelector(".screen");
  const controls = [...document.querySelectorAll("[data-fen], a, button, input, select, textarea")]
    .filter((element) => element.checkVisibility())
    .filter((element) => isOutside(element) || isSmall(element));
  const spilt = [...document.querySelectorAll("#app > nav a:not(.to-settings)")].filter(
    (link) => link.querySelector("span").offsetWidth > link.offsetWidth,
  );
  return [
    ...spilt.map((link) => `"${link.textContent}" is wider than its place.`),
    ...controls.map((element) => element.outerHTML.slice(0, 100)),
    ...(screen.scrollWidth > screen.clientWidth ? ["The screen is too wide."] : []),
    ...(screen.querySelector(".table") && scrolls(screen, "Height") ? ["A board scrolls."] : []),
    ...(document.documentElement.scrollHeight > innerHeight ? ["The page scrolls."] : []),
  ];
}

/** Width, height, and the least that a board may be. The last two phones are laptops at 200%. */
const PHONES = [
  [320, 568, 320],
  [360, 640, 320],
  [412, 915, 400],
  [740, 360, 320],
  [640, 360, 280],
  [720, 450, 320],
];
const LARGER = [
  [768, 1024, 440],
  [820, 1180, 560],
  [1024, 600, 480],
  [1024, 768, 480],
  [1280, 720, 640],
  [1440, 900, 740],
];

const pairs = PHONES.flatMap((phone, index) => [
  [phone, LARGER[index]],
  [LARGER[index], phone],
]);
const OTHERS = Object.keys(NAMES).filter((tag) => tag !== "ko");

// Each run has both themes, and Korean, in which stray English stands out. The other languages
// take turns. A release tries every language at every size.
const TOURS = [
  ...sample(OTHERS.flatMap((lang) => pairs.map(([size]) => [size, lang, "light"]))),
  ...sample(pairs.map(([, size]) => [size, "ko", "dark"])),
];
for (const [[width, height, leastBoard], lang, colorScheme] of TOURS) {
  test(`at ${width}x${height}, ${colorScheme} and in ${lang}, every screen fits and passes axe`, async ({
    page,
    sit,
  }) => {
    test.setTimeout(180_000);
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const table = await sit(page, `?lang=${lang}`);
    const visited = new Set();
    for (const [name, reach] of Object.entries(STOPS)) {
      await test.step(name, async () => {
        await reach(table);
        await table.expectAccessible();
        await expect.poll(() => page.evaluate(misfits), name).toEqual([]);
        // What a message makes of an argument that it was not given.
        expect(await page.locator("body").innerHTML(), name).not.toMatch(/undefined|NaN/);
        if (lang === "ko") expect(await page.evaluate(englishWords), name).toEqual([]);
        for (const board of await table.board.all()) {
          expect((await board.boundingBox()).width, name).toBeGreaterThanOrEqual(leastBoard);
        }
        visited.add(/#\/(\w+)/.exec(page.url())?.[1] ?? "play");
      });
    }
    expect([...visited].sort()).toEqual([...Object.keys(ROUTES), "nowhere"].sort());
  });
}

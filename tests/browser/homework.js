// A set of one exercise, for the tests that begin after a teacher has made it.

import { deflateSync } from "node:zlib";

const FORK = {
  rules: "standard",
  fen: "r3k3/5ppp/8/1N6/8/7P/5PP1/6K1 w - - 0 1",
  goal: "solution",
  solution: ["b5c7", "e8d7", "c7a8"],
  alternatives: [],
  prompt: "나이트로 킹과 룩을 한꺼번에 공격하세요. ".repeat(12).trim(),
};
const PACKED_FORK = "QN4ABIAQAUAAAbbwAMwQ";
const SET = {
  id: "homework",
  title: "첫째 주 숙제: 나이트 포크와 그 밖의 여러 전술",
  exercises: [FORK],
};

export const CLASS_SCREEN = `class/${SET.id}`;

export async function openSetLink(table) {
  const json = JSON.stringify({ ...SET, exercises: [PACKED_FORK], prompts: [FORK.prompt] });
  const link = `#v1-set-${deflateSync(json).toString("base64url")}z`;
  await table.page.evaluate((hash) => location.assign(hash), link);
  await table.page.locator(".solve [data-fen]").waitFor();
}

/** Makes it one of the device's own sets. */
export function storeSet({ page }, own = SET) {
  const store = (set) =>
    new Promise((resolve) => {
      const opening = indexedDB.open("malpan.sets");
      opening.onupgradeneeded = () => opening.result.createObjectStore("sets", { keyPath: "id" });
      opening.onsuccess = () => {
        const writing = opening.result.transaction("sets", "readwrite");
        writing.objectStore("sets").put(set);
        writing.oncomplete = () => resolve(opening.result.close());
      };
    });
  return page.evaluate(store, { ...own, version: 1, updated: 1 });
}

/** From the page for handing in. */
export async function sign({ page }, name) {
  await page.fill("#pupil-name", name);
  await page.press("#pupil-name", "Enter");
  return page.locator("#hand-in textarea").inputValue();
}

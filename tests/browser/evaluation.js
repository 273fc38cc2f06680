import { isDeepStrictEqual } from "node:util";
import { load } from "../../dist/lib/malpan.js";

const modules = [await load(), await load({ network: false })];

/** Has level 10 move, and finds which evaluation gives the very result that the worker gave. */
export async function evaluationInUse(table) {
  await table.page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    window.searched = new Promise((resolve) => {
      Worker.prototype.postMessage = function (order) {
        const hear = ({ data: { result } }) => result && resolve([order.search, result]);
        if (order.search) this.addEventListener("message", hear);
        postMessage.call(this, order);
      };
    });
  });
  await table.type("start standard vs 10 as black");
  const [options, result] = await table.page.evaluate(() => window.searched);
  await table.type("resign");
  return modules.find((malpan) => isDeepStrictEqual(malpan.search(options), result))?.evaluation;
}

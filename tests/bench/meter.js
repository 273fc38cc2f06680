export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export function timed(work) {
  // No run should pay for another's garbage.
  globalThis.gc();
  const start = performance.now();
  const result = work();
  return { result, time: performance.now() - start };
}

/** In the page. It keeps the longest task from now on in `window.longest`. */
export function watchLongTasks() {
  window.longest = 0;
  new PerformanceObserver((list) => {
    window.longest = Math.max(window.longest, ...list.getEntries().map((task) => task.duration));
  }).observe({ type: "longtask" });
}

const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** Gives the processor time of the page's thread, from an action to its paint, in milliseconds. */
export async function meterFor(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const used = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  };
  return async (action) => {
    const before = await used();
    await action();
    await page.evaluate(painted);
    return (await used()) - before;
  };
}

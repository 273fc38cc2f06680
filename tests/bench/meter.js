export const median = (values) => values.sort((a, b) => a - b)[values.length >> 1].toFixed(1);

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

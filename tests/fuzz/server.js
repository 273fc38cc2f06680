// node server.js TARGET [FOLDER]
// For each line of bytes from in_node.cpp: checks it, and answers with the code that ran.
// With a folder, it only writes the target's seeds there.

import { writeFileSync } from "node:fs";
import { Session } from "node:inspector";
import { createInterface } from "node:readline";

const session = new Session();
session.connect();
session.post("Profiler.enable");
session.post("Profiler.startPreciseCoverage", { callCount: true, detailed: true });
// Code that is compiled before that is not measured.
const [target, folder] = process.argv.slice(2);
const { check, SEEDS } = await import(`./${target}.js`);

function blocksThatRan() {
  let scripts = [];
  session.post("Profiler.takePreciseCoverage", (_, { result }) => {
    scripts = result.filter(({ url }) => /\/(web|dist)\//.test(url));
  });
  return scripts.flatMap(({ scriptId, functions }) =>
    functions.flatMap(({ ranges }) =>
      ranges.map(({ startOffset, count }) => `${scriptId}:${startOffset}:${Math.clz32(count)}`),
    ),
  );
}

if (folder) {
  for (const [index, seed] of SEEDS.entries()) writeFileSync(`${folder}/seed-${index}`, seed);
} else {
  for await (const line of createInterface({ input: process.stdin })) {
    const answer = await check(Buffer.from(line.split(" ").filter(Boolean))).then(
      (outcome) => `ran ${outcome} ${blocksThatRan().join(" ")}`,
      (error) => JSON.stringify(error.stack),
    );
    console.log(answer);
  }
}

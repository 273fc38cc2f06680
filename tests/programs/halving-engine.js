// Malpan as a UCI engine whose scores are half as large.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const child = spawn("build/native/malpan", ["uci"], { stdio: ["inherit", "pipe", "inherit"] });
for await (const line of createInterface({ input: child.stdout })) {
  console.log(line.replace(/(?<=score cp )\S+/, (score) => Math.round(score / 2)));
}

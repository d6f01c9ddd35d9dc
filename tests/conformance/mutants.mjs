// Runs many copies of an example engine's adapter in one process, which is far quicker than one each.
// Its arguments are a file of requests and the adapters. It writes each one's answers as a line.

import { readFileSync } from "node:fs";
import { Readable } from "node:stream";
import { pathToFileURL } from "node:url";

const [requests, ...adapters] = process.argv.slice(2);
for (const adapter of adapters) {
  const answers = [];
  console.log = (line) => answers.push(JSON.parse(line));
  const value = Readable.from([readFileSync(requests)]);
  Object.defineProperty(process, "stdin", { value, configurable: true });
  await import(pathToFileURL(adapter));
  process.stdout.write(`${JSON.stringify(answers)}\n`);
}

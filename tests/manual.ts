import { readFileSync } from "node:fs";

/** Each example in the library's manual, and the output that its comments promise. */
export const EXAMPLES = [...readFileSync("docs/library.md", "utf8").matchAll(/```js\n(.*?)```/gs)].map(
  ([, code]) => ({
    code,
    output: [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => `${line}\n`).join(""),
  }),
);

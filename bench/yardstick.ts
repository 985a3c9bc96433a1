// Compiles and runs yardstick.c, the engine's workload in native code.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const SOURCE = fileURLToPath(new URL("yardstick.c", import.meta.url));

/** What the program prints. Its rate is by processor time. */
interface YardstickRun {
  readonly placementsPerSecond: number;
  readonly resets: number;
  readonly steps: number;
}

/** Returns a function that runs it once. If it cannot be compiled, says why and returns null. */
export function compileYardstick(): (() => YardstickRun) | null {
  const folder = mkdtempSync(join(tmpdir(), "columnas-yardstick-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  const program = join(folder, "yardstick");
  const { error, status, stderr } = spawnSync("cc", ["-O3", "-march=native", SOURCE, "-o", program], {
    encoding: "utf8",
  });
  if (status === 0) return () => JSON.parse(execFileSync(program, { encoding: "utf8" }));
  console.error(
    error
      ? "No ratio: there is no C compiler named cc on the PATH. Install GCC or Clang to run the yardstick."
      : `${stderr}No ratio: cc could not compile the yardstick, which needs an x86-64 processor with BMI2.`,
  );
  return null;
}

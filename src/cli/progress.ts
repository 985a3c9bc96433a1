const WIDTH = 30;

// In ms. A short run shows no bar at all.
const FIRST_DRAWN = 500;
const DRAWN_EVERY = 100;

/** A bar on standard error, if that is a terminal. */
export function createProgress(total: number) {
  let dueAt = performance.now() + FIRST_DRAWN;
  let isDrawn = false;
  return {
    show(done: number): void {
      if (!process.stderr.isTTY || performance.now() < dueAt) return;
      dueAt = performance.now() + DRAWN_EVERY;
      isDrawn = true;
      const bar = "█".repeat(Math.floor((WIDTH * done) / total)).padEnd(WIDTH, "░");
      process.stderr.write(`\r${bar} ${done}/${total}`);
    },
    clear(): void {
      if (isDrawn) process.stderr.write("\r\x1b[K");
    },
  };
}

// Plays whole games from inside the page, because Playwright's own commands would leave objects on its heap.
// Playwright sends each exported function as text, so it cannot use anything else in this module.

declare global {
  interface Window {
    runFrames(count: number): Promise<void>;
    keysFor(board: string, piece: string): string[];
  }
}

/** Replaces `requestAnimationFrame`, so that `runFrames` can run frames of 1/60 s as fast as possible. */
export function installFakeFrames(): void {
  const waiting = new Map<number, FrameRequestCallback>();
  let [time, lastId] = [0, 0];
  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.runFrames = async (count) => {
    for (let frame = 0; frame < count; frame++) {
      time += 1000 / 60;
      for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(time);
      // Lets the DOM updates run, which are microtasks.
      await null;
    }
    // Lets the browser paint, and the sound run.
    await new Promise((resolve) => setTimeout(resolve));
  };
}

/** Installs `keysFor`, which picks a casual player's move: it keeps low and puts equal colours together. */
export function installPlayer(): void {
  const DIRECTIONS = [
    [1, 0],
    [0, 1],
    [1, 1],
    [1, -1],
  ] as const;

  /** Stacks and `jewels` are listed from the floor up. */
  function scoreMove(stacks: string[][], column: number, jewels: string[]): number {
    const stack = stacks[column] ?? [];
    const after = stacks.with(column, [...stack, ...jewels]);
    const run = (x: number, y: number, dx: number, dy: number): number =>
      after[x + dx]?.[y + dy] === after[x]?.[y] ? 1 + run(x + dx, y + dy, dx, dy) : 0;
    let score = -stack.length;
    for (let row = stack.length; row < stack.length + jewels.length; row++) {
      for (const [dx, dy] of DIRECTIONS)
        score += (run(column, row, dx, dy) + run(column, row, -dx, -dy)) ** 3;
    }
    return score;
  }

  window.keysFor = (board, piece) => {
    const rows = board.split("/").reverse();
    const stacks = Array.from({ length: 10 }, (_, column) =>
      rows.map((row) => row[column] ?? ".").filter((jewel) => jewel !== "."),
    );
    const [jewels = "", entry] = piece.split("@");
    const moves = [0, 1, 2].flatMap((cycles) => {
      const bottomUp = [...jewels.slice(cycles), ...jewels.slice(0, cycles)].reverse();
      return stacks.map((_, column) => ({ cycles, column, score: scoreMove(stacks, column, bottomUp) }));
    });
    const { cycles, column } = moves.reduce((best, move) => (move.score > best.score ? move : best));
    const slides = column + 1 - Number(entry);
    return [
      ...Array<string>(cycles).fill("ArrowUp"),
      ...Array<string>(Math.abs(slides)).fill(slides < 0 ? "ArrowLeft" : "ArrowRight"),
    ];
  };
}

/** Plays games of Classic. In each, it steers the first `pieces` pieces, and drops the rest where they enter. */
export async function playGames({ games, pieces }: { games: number; pieces: number }): Promise<void> {
  const press = (code: string) => {
    for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code, key: code }));
  };
  const read = (name: string) => document.querySelector<HTMLElement>("[data-phase]")?.dataset[name] ?? "";
  async function untilNextPiece() {
    do await window.runFrames(15);
    while (read("phase") !== "falling" && read("phase") !== "over");
  }
  for (let game = 0; game < games; game++) {
    press("Enter");
    await untilNextPiece();
    for (let piece = 0; read("phase") !== "over"; piece++) {
      if (piece < pieces) window.keysFor(read("board"), read("piece")).forEach(press);
      await window.runFrames(10);
      press("Enter");
      await untilNextPiece();
    }
    // Runs on until the results are shown.
    await window.runFrames(70);
  }
  // Lets the last notes end, so that their audio nodes are freed.
  await new Promise((resolve) => setTimeout(resolve, 4000));
}

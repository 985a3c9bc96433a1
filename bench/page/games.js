// All of this runs in the page, because Playwright's own commands leave things on the heap.

/** Frames of 1/60 s come when `showFrames` says, and not when the screen does. */
export function takeOverFrames() {
  let [time, waiting] = [0, null];
  window.requestAnimationFrame = (callback) => {
    waiting = callback;
  };
  window.cancelAnimationFrame = () => {
    waiting = null;
  };
  window.showFrames = async (count) => {
    for (let frame = 0; frame < count; frame++) {
      const callback = waiting;
      [time, waiting] = [time + 1000 / 60, null];
      callback?.(time);
      await null;
    }
    // Lets the browser paint, and the sound run.
    await new Promise((resolve) => setTimeout(resolve));
  };
}

/** Gives the page `keysFor`: a casual player's move, which keeps low and puts like beside like. */
export function addPlayer() {
  const DIRECTIONS = [
    [1, 0],
    [0, 1],
    [1, 1],
    [1, -1],
  ];

  function worthOf(stacks, column, jewels) {
    const after = stacks.with(column, [...stacks[column], ...jewels]);
    const run = (x, y, dx, dy) =>
      after[x + dx]?.[y + dy] === after[x][y] ? 1 + run(x + dx, y + dy, dx, dy) : 0;
    let worth = -stacks[column].length;
    for (let row = stacks[column].length; row < after[column].length; row++) {
      for (const [dx, dy] of DIRECTIONS)
        worth += (run(column, row, dx, dy) + run(column, row, -dx, -dy)) ** 3;
    }
    return worth;
  }

  window.keysFor = ({ board, piece }) => {
    const rows = board.split("/").reverse();
    const stacks = Array.from({ length: 10 }, (_, column) =>
      rows.map((row) => row[column] ?? ".").filter((jewel) => jewel !== "."),
    );
    const [jewels, entry] = piece.split("@");
    const moves = [0, 1, 2].flatMap((cycles) => {
      const fromFoot = [...jewels.slice(cycles), ...jewels.slice(0, cycles)].reverse();
      return stacks.map((_, column) => ({ cycles, column, worth: worthOf(stacks, column, fromFoot) }));
    });
    const { cycles, column } = moves.reduce((best, move) => (move.worth > best.worth ? move : best));
    const slides = column + 1 - Number(entry);
    return [
      ...Array(cycles).fill("ArrowUp"),
      ...Array(Math.abs(slides)).fill(slides < 0 ? "ArrowLeft" : "ArrowRight"),
    ];
  };
}

/** Games of Classic. In each, so many pieces are placed with care, and the rest dropped where they enter. */
export async function playGames({ games, pieces }) {
  const press = (code) => {
    for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code, key: code }));
  };
  const well = () => document.querySelector("[data-phase]").dataset;
  async function untilNextPiece() {
    do await window.showFrames(15);
    while (well().phase === "clearing" || well().phase === "ready");
  }
  for (let game = 0; game < games; game++) {
    press("Enter");
    await untilNextPiece();
    for (let piece = 0; well().phase !== "over"; piece++) {
      if (piece < pieces) window.keysFor(well()).forEach(press);
      await window.showFrames(10);
      press("Enter");
      await untilNextPiece();
    }
    await window.showFrames(70);
  }
  // For the last notes to end.
  await new Promise((resolve) => setTimeout(resolve, 4000));
}

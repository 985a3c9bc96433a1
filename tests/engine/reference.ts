// The rules of a move, written to be obvious. It shares nothing with the engine.
// A well is a list of columns, each a list of letters from the floor up.

const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

export function columnsOf(rows, width) {
  const column = (x) => rows.map((row) => row[x]).filter((letter) => letter !== ".");
  return Array.from({ length: width }, (_, x) => column(x).reverse());
}

export function rowsOf(columns) {
  const height = Math.max(...columns.map((column) => column.length));
  const row = (y) => columns.map((column) => column[y] ?? ".").join("");
  return Array.from({ length: height }, (_, y) => row(y)).reverse();
}

export function triplesIn(columns) {
  const triples = [];
  for (const [x, column] of columns.entries()) {
    for (const [y, letter] of column.entries()) {
      for (const [dx, dy] of DIRECTIONS) {
        const cells = [0, 1, 2].map((n) => [x + n * dx, y + n * dy]);
        if (cells.every(([cx, cy]) => columns[cx]?.[cy] === letter)) triples.push(cells);
      }
    }
  }
  return triples;
}

/** Plays a move, or with none just settles the well. */
export function referenceMove(before, move, level) {
  let columns = before.map((column) => [...column]);
  const chain = [];
  let points = 0;

  if (move) {
    const [piece, number] = move.split("@");
    const column = columns[number - 1];
    if (piece !== "***") {
      column.push(...[...piece].reverse());
    } else if (column.length === 0) {
      points += 10_000;
    } else {
      const colour = column.at(-1);
      chain.push(columns.flat().filter((letter) => letter === colour).length);
      points += 15 * chain[0] * (level + 1);
      columns = columns.map((each) => each.filter((letter) => letter !== colour));
    }
  }

  for (let triples = triplesIn(columns); triples.length > 0; triples = triplesIn(columns)) {
    const cleared = new Set(triples.flat().map(String));
    chain.push(cleared.size);
    points += 30 * triples.length * chain.length * (level + 1);
    columns = columns.map((column, x) => column.filter((_, y) => !cleared.has(String([x, y]))));
  }
  return { columns, chain, points };
}

export function referenceResolve({ width, height, level, rows, moves }) {
  let columns = columnsOf(rows, width);
  const chains = [];
  let score = 0;
  const isOver = () => columns.some((column) => column.length > height);
  for (const move of [null, ...moves]) {
    if (isOver()) break;
    const played = referenceMove(columns, move, level);
    columns = played.columns;
    chains.push(played.chain);
    score += played.points;
  }
  return { board: rowsOf(columns), chains, score, over: isOver() };
}

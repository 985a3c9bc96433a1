// A bot to start from:  columnas arena "npx tsx examples/bot.ts" chispa
import { createInterface } from "node:readline";
import { type ArenaTurn, playMove } from "columnas";

/** Likes a long chain, a low well, and jewels that touch their own colour. */
function value({ position }: ArenaTurn, move: string): number {
  const { position: after, chain } = playMove(position, move);
  if (after.over) return -Infinity;
  let total = 5 * chain.length ** 2 - after.board.length;
  for (const [y, row] of after.board.entries()) {
    const below = after.board[y + 1] ?? "";
    for (const [x, jewel] of [...row].entries()) {
      if (jewel === ".") continue;
      const alike = [row[x + 1], below[x - 1], below[x], below[x + 1]].filter((other) => other === jewel);
      total += alike.length - 0.3 * (after.board.length - y);
    }
  }
  return total;
}

for await (const line of createInterface({ input: process.stdin })) {
  const turn: ArenaTurn = JSON.parse(line);
  if (turn.type !== "turn") continue;
  const values = turn.moves.map((move) => value(turn, move));
  const move = turn.moves[values.indexOf(Math.max(...values))];
  // Saving up makes more rows, and an attack also blocks those that are coming.
  const attack = turn.ready >= 6 || turn.coming > 0;
  // Standard output is for answers alone. Print anything else with console.error.
  console.log(JSON.stringify({ move, attack }));
}

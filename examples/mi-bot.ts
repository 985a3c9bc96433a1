// El bot de docs/guia.md:  npm run arena -- "node --import tsx examples/mi-bot.ts" caracol
import { createInterface } from "node:readline";
import { crearTablero, jugar, rebosa } from "./columnas.ts";

/** La parte que usamos de lo que envía la arena. */
type Turno = {
  type: string;
  position: { width: number; height: number; board: string[] };
  moves: string[];
  ready: number;
  coming: number;
};

/** Prueba una jugada, como "RGB@3", y le pone nota. */
function valorar({ position }: Turno, jugada: string): number {
  const antes = crearTablero(position.width, position.board);
  // La arena cuenta las columnas desde 1, y nosotros desde 0.
  const { tablero, puntos } = jugar(antes, jugada.slice(0, 3), Number(jugada.slice(4)) - 1, 0);
  if (rebosa(tablero, position.height)) return -Infinity;
  let nota = puntos;
  // Al elevar al cuadrado, una columna alta resta más que dos medianas.
  for (const columna of tablero) nota -= columna.length ** 2;
  return nota;
}

for await (const linea of createInterface({ input: process.stdin })) {
  const turno: Turno = JSON.parse(linea);
  if (turno.type !== "turn") continue;
  const notas = turno.moves.map((jugada) => valorar(turno, jugada));
  const mejor = turno.moves[notas.indexOf(Math.max(...notas))];
  // Ahorrar da más filas, y atacar también anula las que vienen.
  const atacar = turno.ready >= 4 || turno.coming > 0;
  console.log(JSON.stringify({ move: mejor, attack: atacar }));
}

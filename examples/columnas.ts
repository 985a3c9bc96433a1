// Columnas para la terminal. Se juega con `npm run ejemplo`, y docs/guia.md lo explica paso a paso.
import { existsSync, realpathSync } from "node:fs";
import { emitKeypressEvents, type Key } from "node:readline";

// 1. El tablero

const ANCHO = 10;
const ALTO = 14;
const JOYAS = "ROYGBP";
const HUECO = ".";

/** Una lista de columnas, cada una con sus joyas de abajo arriba. */
export type Tablero = string[][];
type Casilla = { x: number; y: number };

/** Las filas van de arriba abajo, como se ven en pantalla. */
export function crearTablero(ancho: number, filas: readonly string[] = []): Tablero {
  const columna = (x: number) => filas.map((fila) => fila[x] ?? HUECO).reverse();
  return caer(Array.from({ length: ancho }, (_, x) => columna(x)));
}

const joyaEn = (tablero: Tablero, x: number, y: number): string => tablero[x]?.[y] ?? HUECO;
const altura = (tablero: Tablero, x: number): number => tablero[x]?.length ?? 0;

// 2. La pieza: tres letras, de arriba abajo

const joyaAlAzar = (): string => JOYAS.charAt(Math.floor(Math.random() * JOYAS.length));
const piezaAlAzar = (): string => joyaAlAzar() + joyaAlAzar() + joyaAlAzar();
const rotar = (pieza: string): string => pieza.slice(1) + pieza.charAt(0);

function posar(tablero: Tablero, pieza: string, x: number): Tablero {
  return tablero.map((columna, i) => (i === x ? [...columna, ...[...pieza].reverse()] : columna));
}

// 3. Líneas en cuatro direcciones

export const DIRECCIONES = [
  { x: 1, y: 0 }, // horizontal
  { x: 0, y: 1 }, // vertical
  { x: 1, y: 1 }, // diagonal que sube
  { x: 1, y: -1 }, // diagonal que baja
];

/** Las tres casillas que empiezan en (x, y), si tienen joyas iguales. Si no, null. */
export function trioDesde(tablero: Tablero, x: number, y: number, direccion: Casilla): Casilla[] | null {
  const joya = joyaEn(tablero, x, y);
  if (joya === HUECO) return null;
  const casillas = [0, 1, 2].map((n) => ({ x: x + n * direccion.x, y: y + n * direccion.y }));
  return casillas.every((otra) => joyaEn(tablero, otra.x, otra.y) === joya) ? casillas : null;
}

/** No borra nada, porque una misma joya puede estar en varios tríos. */
export function buscarTrios(tablero: Tablero): Casilla[][] {
  const trios: Casilla[][] = [];
  for (let x = 0; x < tablero.length; x++) {
    for (let y = 0; y < altura(tablero, x); y++) {
      for (const direccion of DIRECCIONES) {
        const trio = trioDesde(tablero, x, y, direccion);
        if (trio) trios.push(trio);
      }
    }
  }
  return trios;
}

// 4. La caída

export function borrar(tablero: Tablero, casillas: Casilla[]): Tablero {
  const marcada = (x: number, y: number) => casillas.some((casilla) => casilla.x === x && casilla.y === y);
  return tablero.map((columna, x) => columna.map((joya, y) => (marcada(x, y) ? HUECO : joya)));
}

export function caer(tablero: Tablero): Tablero {
  return tablero.map((columna) => columna.filter((joya) => joya !== HUECO));
}

// 5. Las cadenas

/** `cadena` dice cuántas joyas desaparecen en cada paso. */
type Resultado = { tablero: Tablero; cadena: number[]; puntos: number };

export function resolver(tablero: Tablero, nivel: number): Resultado {
  const cadena: number[] = [];
  let puntos = 0;
  let trios = buscarTrios(tablero);
  while (trios.length > 0) {
    const antes = tablero.flat().length;
    tablero = caer(borrar(tablero, trios.flat()));
    cadena.push(antes - tablero.flat().length);
    puntos += 30 * trios.length * cadena.length * (nivel + 1);
    trios = buscarTrios(tablero);
  }
  return { tablero, cadena, puntos };
}

export function jugar(tablero: Tablero, pieza: string, x: number, nivel: number): Resultado {
  return resolver(posar(tablero, pieza, x), nivel);
}

export const rebosa = (tablero: Tablero, alto: number): boolean =>
  tablero.some((columna) => columna.length > alto);

// 6. El bucle

export function crearPartida() {
  return {
    tablero: crearTablero(ANCHO),
    pieza: piezaAlAzar(),
    siguiente: piezaAlAzar(),
    // La casilla que ocupa la joya de abajo de la pieza.
    x: ANCHO / 2,
    y: ALTO - 3,
    puntos: 0,
    eliminadas: 0,
    ultimaCadena: 0,
  };
}

type Partida = ReturnType<typeof crearPartida>;

const nivelDe = (partida: Partida): number => Math.floor(partida.eliminadas / 35);

function mover(partida: Partida, x: number): void {
  if (x >= 0 && x < ANCHO && altura(partida.tablero, x) <= partida.y) partida.x = x;
}

function bajar(partida: Partida): void {
  if (partida.y > altura(partida.tablero, partida.x)) partida.y--;
  else soltar(partida);
}

function soltar(partida: Partida): void {
  const { tablero, cadena, puntos } = jugar(partida.tablero, partida.pieza, partida.x, nivelDe(partida));
  partida.tablero = tablero;
  partida.puntos += puntos;
  for (const joyas of cadena) partida.eliminadas += joyas;
  if (cadena.length > 0) partida.ultimaCadena = cadena.length;
  partida.pieza = partida.siguiente;
  partida.siguiente = piezaAlAzar();
  partida.x = ANCHO / 2;
  partida.y = Math.max(ALTO - 3, altura(tablero, partida.x));
}

export function pulsar(partida: Partida, tecla: string | undefined): void {
  if (rebosa(partida.tablero, ALTO)) return;
  if (tecla === "left") mover(partida, partida.x - 1);
  if (tecla === "right") mover(partida, partida.x + 1);
  if (tecla === "up") partida.pieza = rotar(partida.pieza);
  if (tecla === "down") bajar(partida);
  if (tecla === "space" || tecla === "return") soltar(partida);
}

// Los textos que empiezan por \x1b[ no se ven: son órdenes para la terminal.
const COLORES: Record<string, number> = { R: 203, O: 208, Y: 226, G: 40, B: 39, P: 171 };
const BORRAR_RESTO_DE_LINEA = "\x1b[K";
const CURSOR_AL_PRINCIPIO = "\x1b[H";
const ABRIR_PANTALLA = "\x1b[?1049h\x1b[?25l";
const CERRAR_PANTALLA = "\x1b[0m\x1b[?25h\x1b[?1049l";

const pintar = (joya: string): string =>
  joya === HUECO ? " . " : `\x1b[38;5;16;48;5;${COLORES[joya]}m ${joya} \x1b[0m`;

function dibujar(partida: Partida): void {
  const fin = rebosa(partida.tablero, ALTO);
  const panel = ["Siguiente", ...[...partida.siguiente].map(pintar), "", `Puntos: ${partida.puntos}`];
  panel.push(`Nivel: ${nivelDe(partida)}`, `Última cadena: ${partida.ultimaCadena}`);
  const lineas: string[] = [];
  // Hay tres filas más porque una pieza puede quedar por encima del borde.
  for (let y = ALTO + 2; y >= 0; y--) {
    const pared = y < ALTO ? "|" : " ";
    let fila = "";
    for (let x = 0; x < ANCHO; x++) {
      const deLaPieza = !fin && x === partida.x ? partida.pieza[partida.y + 2 - y] : undefined;
      const joya = deLaPieza ?? joyaEn(partida.tablero, x, y);
      fila += y >= ALTO && joya === HUECO ? "   " : pintar(joya);
    }
    lineas.push(`${pared}${fila}${pared}  ${panel[ALTO - 1 - y] ?? ""}`);
  }
  lineas.push(`+${"---".repeat(ANCHO)}+`);
  lineas.push(fin ? "Fin de la partida. Pulsa Q." : "← → mover  ↑ rotar  ↓ bajar  Espacio soltar  Q salir");
  process.stdout.write(CURSOR_AL_PRINCIPIO + lineas.map((linea) => linea + BORRAR_RESTO_DE_LINEA).join("\n"));
}

function empezar(): void {
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    console.error(
      "Este juego necesita una terminal. Abre una y escribe, sin redirigir nada: npm run ejemplo",
    );
    process.exit(1);
  }
  const partida = crearPartida();

  // "exit" también llega tras un error. Tras una señal solo llega si la atendemos.
  process.on("exit", () => {
    process.stdout.write(`${CERRAR_PANTALLA}Puntos: ${partida.puntos}\n`);
    process.stdin.setRawMode(false);
  });
  for (const señal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"]) process.on(señal, () => process.exit(1));
  process.stdin.setRawMode(true);
  process.stdout.write(ABRIR_PANTALLA);

  emitKeypressEvents(process.stdin);
  process.stdin.on("keypress", (_texto: string, tecla: Key) => {
    if (tecla.name === "q" || (tecla.ctrl && tecla.name === "c")) process.exit(0);
    pulsar(partida, tecla.name);
    dibujar(partida);
  });

  function avanzar(): void {
    pulsar(partida, "down");
    dibujar(partida);
    setTimeout(avanzar, Math.max(100, 1000 * 0.8 ** nivelDe(partida)));
  }
  dibujar(partida);
  setTimeout(avanzar, 1000);
}

// Si otro archivo importa este, recibe las reglas y la partida no empieza.
const programa = process.argv[1] ?? "";
if (existsSync(programa) && realpathSync(programa) === import.meta.filename) empezar();

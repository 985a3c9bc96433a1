import type { enCoach } from "./en-coach.ts";

export const esCoach: typeof enCoach = {
  coach: {
    watch: "Mirar",
    aboutWatch: "El bot prepara cadenas largas y las desata",
    theBot: "El bot",
    waiting: "Cadena preparada",
    pressAny: "Pulsa una tecla, o toca, para jugar",
    failed: "El bot no se ha cargado. Revisa la conexión.",
    colours: ["roja", "naranja", "amarilla", "verde", "azul", "morada"],
    move: (top, middle, bottom, column) => `${top} sobre ${middle} sobre ${bottom} en la columna ${column}`,
    magicMove: (column) => `la pieza mágica en la columna ${column}`,
    hint: (move, steps) => `Pista: ${move}.${steps > 1 ? ` Una cadena de ${steps}.` : ""}`,
  },

  review: {
    heading: "Análisis",
    working: "Repasando tus jugadas…",
    cancel: "Cancelar",
    highestStack: "Pila más alta",
    crushRows: "Filas de ladrillo",
    chains: "Cadena desatada",
    summary: (pieces, chain) => `Piezas: ${pieces}. Cadena más larga: ${chain}.`,
    points: "Momento clave",
    nothing: "No hay momentos clave: no se ha encontrado ninguna jugada claramente mejor que las tuyas.",
    piece: (number) => `Pieza ${number}`,
    round: (number) => `Ronda ${number}`,
    yours: "Tu jugada",
    better: "Mejor",
    tryAgain: "Inténtalo otra vez",
    backToIt: "Volver al análisis",
    kinds: {
      lost: "La jugada que perdió",
      leftNoRoom: "Sin sitio para la siguiente",
      missedWin: "La victoria estaba ahí",
      leftSolution: "El paso en falso",
      missedChain: "Se escapó una cadena",
      spoiledChain: "Se estropeó una cadena",
      neared: "Demasiado cerca del borde",
    },
    lost: (move) =>
      `Tu jugada dejó una joya por encima del borde. Con ${move}, cabían esta pieza y la siguiente.`,
    leftNoRoom: (move) =>
      `Tras tu jugada, la pieza siguiente no cabía en ningún sitio. Con ${move}, cabían las dos.`,
    missedWin: (move) => `Jugar ${move} gana en el acto.`,
    leftSolution: (move) => `Tras tu jugada ya no había solución. Hay una que sigue con ${move}.`,
    missedChain: (move, steps, jewels) =>
      `Jugar ${move} desata una cadena de ${steps} y elimina ${jewels} joyas. Tras tu jugada, ya no estaba.`,
    broken: "A una cadena solo le faltaba una joya, y tu jugada la deshizo. ",
    cutShort: (steps) => `Tu jugada desató una cadena de ${steps}, y perdió otra mucho más larga. `,
    spoiledChain: (move, steps, colour, column) =>
      `Tras ${move}, una joya ${colour} en la columna ${column} desata una cadena de ${steps}.`,
    neared: (move, yours, better) =>
      `Tu jugada dejó una pila de ${yours}. Con ${move}, la más alta es de ${better}.`,
  },
};

import type { enCourse } from "./en-course.ts";

export const esCourse: typeof enCourse = {
  lens: {
    setsOff: (steps) => `desata ${steps}`,
    keeps: (steps) => `sigue en ${steps}`,
    breaks: "la rompe",
    loses: "pierdes",
    blocksNext: "no cabrá otra",
    hintGoal: "Las pistas buscan una cadena de",
    reasons: {
      loses: "Toda jugada a tu alcance pierde",
      blocksNext: "Ninguna jugada a tu alcance deja sitio a la siguiente",
      setsOff: (steps) => `Desata una cadena de ${steps}`,
      grows: (from, to) => `Alarga la cadena de ${from} a ${to}`,
      keeps: (steps) => `Deja libre tu cadena de ${steps}`,
      rebuilds: "Tapa el detonador para seguir",
      room: "Hace una línea para ganar sitio",
      prepares: "Junta joyas del mismo color",
    },
  },

  reading: {
    howTo: (key) => `Pulsa ${key} para oír la pieza y las pilas.`,
    piece: (jewels, column, height) =>
      `Pieza, desde arriba: ${jewels}. Columna ${column}, sobre una pila de ${height}.`,
    stacks: (height) => `Pilas, desde el suelo; el borde está en ${height}.`,
    stack: (column, jewels) => `${column}: ${jewels}.`,
    waiting: (steps, colour, column) =>
      `Una cadena de ${steps} espera una joya ${colour} en la columna ${column}.`,
    cleared: "Una línea eliminada.",
  },

  course: {
    heading: "Curso de cadenas",
    about: "Doce figuras, y ejercicios desde el pozo vacío",
    stages: { outline: "con plantilla", unaided: "sin ayuda", random: "piezas al azar" },
    followOutline: "Pon cada pieza sobre su silueta.",
    withRandom: (steps, pieces) =>
      `Ahora las piezas salen al azar. Haz una cadena de ${steps} con ${pieces} como mucho.`,
    drills: "Ejercicios: desde el pozo vacío",
    drill: (steps) => `Construye una cadena de ${steps}`,
    drillTask: (pieces) => `Tienes ${pieces} piezas. La lupa muestra la cadena en espera.`,
    drillMoral: "Busca una cadena de dos, deja libre su detonador y añade los pasos de uno en uno.",
    rate: (passed, tries, share) => `${passed} de ${tries}: ${share} %`,
    diagonalsCount: "Las diagonales también valen",
    missed: "Cadenas perdidas",
    aboutMissed: "Cadenas que se escaparon en tus partidas. Cada una se queda hasta que la resuelvas.",
    toSolve: (count) => `Por resolver: ${count}`,
    searching: "Repasando tus últimas partidas…",
    noneMissed: "Ahora no hay ninguna. Juega una partida y vuelve.",
    shapes: {
      splitColumn: {
        name: "La columna partida",
        task: "Apila un color por encima y por debajo de una joya que vaya a desaparecer.",
        moral: "Elimina lo que las separa, y la columna se cierra.",
      },
      rowDrop: {
        name: "La fila que cae",
        task: "Deja una joya de una fila demasiado alta, sobre algo que vaya a desaparecer.",
        moral: "Una fila con una joya fuera de sitio es un paso en espera.",
      },
      rowPair: {
        name: "La pareja que cae",
        task: "Deja dos joyas de una fila demasiado altas, para que caigan juntas.",
        moral: "Una línea bajo la pareja baja las dos hasta la tercera.",
      },
      diagonalDrop: {
        name: "La diagonal que cae",
        task: "Deja una joya de una diagonal demasiado alta, sobre algo que vaya a desaparecer.",
        moral: "La diagonal se esconde bien: basta con que caiga una de sus joyas.",
      },
      diagonalPair: {
        name: "La escalera que baja",
        task: "Deja dos joyas de una diagonal demasiado altas, para que caigan en línea.",
        moral: "Dos joyas en escalón son una diagonal en espera.",
      },
      dump: {
        name: "Descartar una pieza",
        task: "Hay una cadena en espera, pero estas piezas no la desatan. Ponlas donde no estorben.",
        moral: "Reserva una columna para las piezas inútiles, lejos del detonador.",
      },
      tail: {
        name: "Un paso en la cola",
        task: "Hay una cadena de dos en espera. Añade joyas que su último paso deje en línea.",
        moral: "Mira qué cae tras el último paso, y prepárale una línea.",
      },
      diagonalTail: {
        name: "Cola en diagonal",
        task: "Hay una cadena de dos en espera. Haz que su último paso complete una diagonal.",
        moral: "Más de la mitad de los pasos de una cadena larga son diagonales: búscalas primero.",
      },
      head: {
        name: "Enterrar el detonador",
        task: "Tapa la casilla del detonador, para que antes tenga que caer otra línea.",
        moral: "Entierra el detonador bajo una línea nueva, y esa línea será el primer paso.",
      },
      twoTails: {
        name: "Cola tras cola",
        task: "Hay una cadena de dos en espera. Añade dos pasos al final sin tapar el detonador.",
        moral: "La cola es el extremo seguro: puedes desatar la cadena cuando quieras.",
      },
      twoHeads: {
        name: "Cabeza sobre cabeza",
        task: "Hay una cadena de dos en espera. Entierra su detonador, y luego el nuevo.",
        moral: "Cada cabeza nueva sube, así que vigila el borde.",
      },
      together: {
        name: "Todo junto",
        task: "Añade un paso en la cola, descarta una pieza, añade otro en la cabeza y desátala.",
        moral: "Con cada pieza, pregúntate: ¿cola, cabeza o descarte?",
      },
    },
  },
};

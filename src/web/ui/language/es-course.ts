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
};

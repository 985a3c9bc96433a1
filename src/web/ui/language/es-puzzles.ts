import type { enPuzzles } from "./en-puzzles.ts";

export const esPuzzles: typeof enPuzzles = {
  puzzles: {
    heading: "Puzles",
    offer: "¿Primera vez?",
    offerMore: "Lecciones",
    pack: "Serie",
    packs: {
      lessons: "Lecciones",
      patio: "Patio",
      fountain: "Fuente",
      garden: "Jardín",
      gallery: "Galería",
      tower: "Torre",
      palace: "Palacio",
      versus: "Duelo",
    },
    progress: (solved, all) => `Resueltos: ${solved} de ${all}`,
    solved: "resuelto",
    next: "Siguiente",
    tryAgain: "Otra vez",
    showSolution: "Solución",
    hintColumn: (column) => `Pista: columna ${column}. Pide otra para ver la jugada.`,
    noHelp: {
      none: "Sin solución",
      wrongTurn: "Desde aquí no hay solución: deshaz una jugada",
      tooLarge: "Demasiado grande para resolverlo",
      failed: "No se ha podido cargar",
    },
  },
};

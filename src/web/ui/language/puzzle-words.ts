import { translated } from "./current.ts";

/** The words for puzzles, their packs and their solver. */
export const puzzleWords = translated({
  en: {
    heading: "Puzzles",
    pack: "Pack",
    packs: {
      lessons: "Lessons",
      patio: "Patio",
      fountain: "Fountain",
      garden: "Garden",
      gallery: "Gallery",
      tower: "Tower",
      palace: "Palace",
      versus: "Versus",
    },
    progress: (solved: number, all: number) => `${solved} of ${all} solved`,
    solved: "solved",
    next: "Next",
    tryAgain: "Try again",
    showSolution: "Solution",
    hintColumn: (column: number) => `Hint: column ${column}. Ask again for the move.`,
    noHelp: {
      none: "No solution",
      wrongTurn: "No solution from here: undo a move",
      tooLarge: "Too large to solve",
      failed: "The solver did not load",
    },
  },
  es: {
    heading: "Puzles",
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
});

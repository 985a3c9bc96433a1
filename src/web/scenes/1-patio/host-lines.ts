import type { Lines } from "../host.ts";

export const lines: Lines = {
  en: {
    start: [
      "Oh, is it today? Coming, coming…",
      "No rush. The geraniums can wait.",
      "I set off on Tuesday to get here.",
    ],
    attack: ["Special delivery. A little late.", "Oh! So that's what that button does."],
    hit: ["Mind the flowerpots!", "Goodness. I was having a nap."],
    danger: ["Is it me, or is the ceiling lower?", "I may have to hurry. How is it done?"],
    won: ["I won? Wait till I tell the ferns.", "Slow and steady. Mostly slow."],
    lost: ["Well played. I'm off home… Here I am.", "Lovely game. Time for a lie-down."],
  },
  es: {
    start: [
      "¿Ah, era hoy? Ya voy, ya voy…",
      "Sin prisa, que hay mañana de sobra.",
      "Salí el martes para llegar a tiempo.",
    ],
    attack: ["Despacito y con buena letra.", "¡Anda! Conque era este botón."],
    hit: ["¡Cuidado con las macetas!", "¡Uy! Con lo a gusto que dormía…"],
    danger: ["¿Soy yo, o ha bajado el techo?", "Habrá que correr. ¿Cómo se hacía?"],
    won: ["¿He ganado? Verás cuando lo cuente.", "Pasito a pasito se llega lejos."],
    lost: ["Bien jugado. Me voy a casa… ¡Ya estoy!", "Qué buen rato. Y ahora, la siesta."],
  },
};

import type { Lines } from "../host.ts";

export const lines: Lines = {
  en: {
    start: [
      "First star of the night. Make a wish.",
      "All aboard! Do try to keep up.",
      "Fair wind, calm sea, and me.",
    ],
    attack: ["Here comes the tide!", "A broadside, with my compliments."],
    hit: ["Man overboard! Star, I mean.", "Now I'm the one seeing stars."],
    danger: ["We're taking on water!", "A captain never stops twinkling."],
    won: ["Brilliant, if I say so myself.", "Steer by me, and you'll go far."],
    lost: ["Outshone! I salute you, captain.", "A falling star. Quick, make a wish."],
  },
  es: {
    start: ["Ya salió el lucero. Pide un deseo.", "¡A bordo, que zarpamos!", "Buen viento, buena mar… y yo."],
    attack: ["¡Que sube la marea!", "¡Ahí va eso, con viento de levante!"],
    hit: ["¡Estrella al agua!", "Ahora el que ve las estrellas soy yo."],
    danger: ["¡Con el agua al cuello!", "¡A achicar, que nos vamos a pique!"],
    won: ["Brillante, modestia aparte.", "Tú sígueme, y llegarás a buen puerto."],
    lost: ["Me has eclipsado. Tuyo es el timón.", "Nací con estrella, y me he estrellado."],
  },
};

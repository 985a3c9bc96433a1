import type { Lines } from "../host.ts";

export const lines: Lines = {
  en: {
    start: [
      "Come in, dear. Have you eaten?",
      "A seed saved is a seed earned.",
      "Sit in the shade. I'm in no hurry.",
    ],
    attack: ["I saved all this just for you!", "Second helpings, dear. I insist."],
    hit: ["My good dress!", "Heavens! There go my savings."],
    danger: ["I'm fit to burst!", "Oh, my fan. Where is my fan?"],
    won: ["Ripe at last. Do take some fruit home.", "Seed by seed, dear. Seed by seed."],
    lost: ["Juiced! And so nicely, too.", "How you've grown! I could cry."],
  },
  es: {
    start: [
      "Pasa, cielo. ¿Has merendado?",
      "Quien guarda, halla, tesoro.",
      "Ponte a la sombra, que no hay prisa.",
    ],
    attack: ["¡Te lo tenía guardadito!", "Toma, repite, que no me comes nada."],
    hit: ["¡Ay, mi vestido de los domingos!", "¡Adiós a mis ahorros!"],
    danger: ["¡Estoy que reviento!", "¡Ay, qué sofoco! ¡Aire, aire!"],
    won: ["Grano a grano, cielo. Grano a grano.", "Anda, llévate fruta para el camino."],
    lost: ["¡Me has hecho zumo, criatura!", "¡Cómo has crecido! Ay, que lloro."],
  },
};

import type { Lines } from "../host.ts";

export const lines: Lines = {
  en: {
    start: [
      "Shh. The palace is listening.",
      "I've read your well. Lovely ending.",
      "A guest! I've waited all night.",
    ],
    attack: ["Now you see the floor…", "Is this a bad moment? Hee hee."],
    hit: ["Oho! That wasn't in the cards.", "Who taught you my trick?"],
    danger: ["My lantern is flickering…", "All part of the plan. I think."],
    won: ["Hee hee! Same time tomorrow night?", "Come back soon. The nights are long."],
    lost: ["The palace is yours. Mind the lamps.", "So you had the magic all along."],
  },
  es: {
    start: [
      "Chis… Las paredes oyen.",
      "Te he leído el pozo. Qué buen final.",
      "¡Visita! Llevo toda la noche en vela.",
    ],
    attack: ["Nada por aquí, nada por allá…", "¿Te pillo en mal momento? Ji, ji."],
    hit: ["¡Vaya! Eso no salía en las cartas.", "¿Quién te ha enseñado mi truco?"],
    danger: ["Se me apaga el farol…", "Todo va según el plan. Creo."],
    won: ["Ji, ji. ¿Mañana a la misma hora?", "Vuelve pronto, que la noche es larga."],
    lost: ["El palacio es tuyo. Cuida los faroles.", "Eso que tienes se llama duende."],
  },
};

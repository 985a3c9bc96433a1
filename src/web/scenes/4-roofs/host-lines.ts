import type { Lines } from "../host.ts";

export const lines: Lines = {
  en: {
    start: [
      "Stand up straight. We begin.",
      "Good foundations first, if you please.",
      "I can see your next move from up here.",
    ],
    attack: ["Let all the bells ring!", "One storey upon another. Like so."],
    hit: ["My spectacles!", "Well! That rattled the belfry."],
    danger: ["I am not leaning. That is Pisa.", "This is high, even for me."],
    won: ["Eight centuries of practice.", "A fine try. Do come up for the view."],
    lost: ["Splendid. I shall ring for you.", "For once, I look up to someone."],
  },
  es: {
    start: [
      "Esa espalda, recta. Empezamos.",
      "Lo primero, unos buenos cimientos.",
      "Desde aquí arriba se ve todo venir.",
    ],
    attack: ["¡Campanas al vuelo!", "Piso sobre piso. Así se hace."],
    hit: ["¡Mis anteojos!", "¡Me ha temblado hasta la veleta!"],
    danger: ["Yo no me inclino. Esa es la de Pisa.", "Esto es alto hasta para mí."],
    won: ["Son ocho siglos de práctica.", "Buen intento. Sube a ver las vistas."],
    lost: ["¡Has dado la campanada!", "Hoy has estado a mi altura."],
  },
};

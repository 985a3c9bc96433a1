import { translated } from "../../ui/language/current.ts";

/** What each mode is. The three that the title describes are in `messages`. */
export const aboutModes = translated({
  en: {
    arcade: "A narrow well, and the magic piece",
    sprint: "Clear 150 jewels as fast as you can",
    chain: "Sixty pieces and no clock: build your longest chain",
    "time-trial": "Score all that you can in three minutes",
    flash: "Dig down to the marked jewel, against the clock",
    doubles: "One well for two: take turns with a friend, or with the bot",
    practice: "Try things out, with undo and redo",
    custom: "Your own well, colours and speed",
  },
  es: {
    arcade: "Un pozo estrecho y la pieza mágica",
    sprint: "Elimina 150 joyas cuanto antes",
    chain: "Sesenta piezas y sin reloj: haz tu cadena más larga",
    "time-trial": "Todos los puntos que puedas en tres minutos",
    flash: "Llega a la joya marcada cuanto antes",
    doubles: "Un pozo para dos: túrnate con alguien, o con el bot",
    practice: "Experimenta: puedes deshacer y rehacer",
    custom: "Tú eliges el pozo, los colores y la velocidad",
  },
});

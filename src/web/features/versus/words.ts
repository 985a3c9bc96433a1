import { translated } from "../../ui/language/current.ts";

/** The words for choosing an opponent, and for joining a match at one screen. */
export const versusWords = translated({
  en: {
    about: "Clear jewels to fill your meter, then attack to raise their floor.",
    styles: {
      1: "Slow, and easily muddled",
      2: "Attacks the moment that it can",
      3: "Saves up for one heavy blow",
      4: "Builds long chains",
      5: "Quick, patient and merciless",
      6: "Reads your well, and strikes when it hurts",
    },
    beaten: "Beaten",
    nextRung: "Next on the ladder",
    sameScreen: "Same screen",
    aboutSameScreen: "A friend, or a party of up to five with people and computer players",
    byTouch: [
      "Play by touch, on the right half of the screen",
      "Play by touch, on the left half of the screen",
    ],
    toJoin: "To join, press one of these keys, or a button on a gamepad",
    joined: { keyboard: "Ready, on the keyboard", pad: "Ready, on a gamepad" },
    start: "Start",
  },
  es: {
    about: "Elimina joyas para cargar tu barra, y ataca para subirle el suelo al rival.",
    styles: {
      1: "Va despacio y se lía enseguida",
      2: "Ataca en cuanto puede",
      3: "Ahorra para dar un solo golpe",
      4: "Prepara cadenas largas",
      5: "Veloz, paciente e implacable",
      6: "Lee tu pozo, y golpea cuando más duele",
    },
    beaten: "Superado",
    nextRung: "Siguiente peldaño",
    sameScreen: "En una pantalla",
    aboutSameScreen: "Entre dos, o una fiesta de hasta cinco, con personas y máquinas",
    byTouch: [
      "Juega con el dedo, en la mitad derecha de la pantalla",
      "Juega con el dedo, en la mitad izquierda de la pantalla",
    ],
    toJoin: "Para entrar, pulsa una de estas teclas o un botón de un mando",
    joined: { keyboard: "A punto, con el teclado", pad: "A punto, con un mando" },
    start: "Empezar",
  },
});

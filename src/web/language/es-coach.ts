import type { enCoach } from "./en-coach.ts";

export const esCoach: typeof enCoach = {
  coach: {
    watch: "Mirar",
    aboutWatch: "El bot prepara cadenas largas y las desata",
    theBot: "El bot",
    waiting: "Cadena preparada",
    pressAny: "Pulsa una tecla, o toca, para jugar",
    failed: "El bot no se ha cargado. Revisa la conexión.",
    empty: "vacía",
    magic: "mágica",
    colours: ["roja", "naranja", "amarilla", "verde", "azul", "morada"],
    move: (top, middle, bottom, column) => `${top} sobre ${middle} sobre ${bottom} en la columna ${column}`,
    magicMove: (column) => `la pieza mágica en la columna ${column}`,
    hint: (move) => `Pista: ${move}.`,
  },
};

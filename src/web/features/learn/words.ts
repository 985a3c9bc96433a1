import { translated } from "../../ui/language/current.ts";

export const howToPlayWords = translated({
  en: {
    lines: "Make a line",
    linesText: "Three or more alike clear: across, down or on a diagonal.",
    chains: "Set off a chain",
    chainsText: "The jewels above fall, and may line up again. Each step scores more.",
    magic: "Use the magic",
    magicText: "In Arcade, the magic piece clears every jewel like the one it lands on.",
    rim: "Stay under the rim",
    rimText: "The game ends when a jewel is left above the dotted line.",
    controls: "Controls",
  },
  es: {
    lines: "Haz una línea",
    linesText: "Tres o más joyas iguales desaparecen: en horizontal, en vertical o en diagonal.",
    chains: "Encadena",
    chainsText: "Las joyas de encima caen y pueden formar otra línea. Cada paso vale más.",
    magic: "Usa la magia",
    magicText: "En Arcade, la pieza mágica elimina todas las joyas del color sobre el que cae.",
    rim: "No te pases",
    rimText: "La partida termina si queda una joya por encima de la línea de puntos.",
    controls: "Controles",
  },
});

export const learnWords = translated({
  en: {
    aboutHelp: "The rules and the controls, at a glance",
    aboutLessons: "From your first line to your first chain",
    aboutMissed: "Puzzles made from your own games",
    aboutPuzzles: "Find the moves that set off the chain",
    aboutEditor: "Make a puzzle of your own, and share it",
  },
  es: {
    aboutHelp: "Las reglas y los controles, de un vistazo",
    aboutLessons: "De tu primera línea a tu primera cadena",
    aboutMissed: "Puzles sacados de tus propias partidas",
    aboutPuzzles: "Encuentra las jugadas que desatan la cadena",
    aboutEditor: "Crea tu propio puzle y compártelo",
  },
});

/** The small wells that go with those words, top row first. The jewels that matter are in capitals. */
export const HELP_PICTURES = {
  lines: [".....", "...R.", "..Rb.", "yRgpo", "bGGGy"],
  chains: [".....", ".....", "..G..", "GGRRR", "byopb"],
  magic: ["..*..", "..*..", "..*..", "B.Bgy", "rBoyB"],
  rim: ["..P..", "..g..", ".yro.", "bogyr", "rybgp"],
};

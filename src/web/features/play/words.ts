import { translated } from "../../ui/language/current.ts";

export const outcomeWords = translated({
  en: {
    noTime: "Only a game that reaches its goal sets a time.",
    chainAt: (steps: number, piece: number) => `A chain of ${steps}, set off by piece ${piece}`,
  },
  es: {
    noTime: "Solo marca un tiempo la partida que llega a la meta.",
    chainAt: (steps, piece) => `Una cadena de ${steps}, desatada con la pieza ${piece}`,
  },
});

export const raceWords = translated({
  en: {
    challenge: "Challenge a friend",
    sendBack: "Challenge back",
    raceBest: "Race your best",
    against: (game: string) => `Race: ${game}`,
    friend: "Your friend",
    units: {
      score: (count: number): string => (count === 1 ? "point" : "points"),
      time: (count: number): string => (count === 1 ? "jewel" : "jewels"),
      chain: (count: number): string => (count === 1 ? "step" : "steps"),
    },
    won: "You win the race!",
    lost: "The ghost wins this time.",
    tie: "A dead heat.",
  },
  es: {
    challenge: "Retar a alguien",
    sendBack: "Devolver el reto",
    raceBest: "Contra tu récord",
    against: (game) => `Competir: ${game}`,
    friend: "Tu rival",
    units: {
      score: (count) => (count === 1 ? "punto" : "puntos"),
      time: (count) => (count === 1 ? "joya" : "joyas"),
      chain: (count) => (count === 1 ? "paso" : "pasos"),
    },
    won: "¡Ganas la carrera!",
    lost: "Esta vez gana el fantasma.",
    tie: "Empate.",
  },
});

export const pauseWords = translated({
  en: {
    heading: "Paused",
    resume: "Resume",
    quit: "Quit",
    lostPad: "The gamepad was disconnected. Plug it in again, or go on without it.",
    stale: "This game has gone on in another tab. Resume opens it where that tab left it.",
    copy: "This is a copy from a backup. It has other pieces to come, and does not rank.",
    noSound: "The sound did not load. Check your connection, and try again.",
  },
  es: {
    heading: "En pausa",
    resume: "Continuar",
    quit: "Salir",
    lostPad: "El mando se ha desconectado. Vuelve a conectarlo o sigue sin él.",
    stale: "Esta partida ha seguido en otra pestaña. Continuar la abre donde se quedó allí.",
    copy: "Esta partida viene de una copia de seguridad. Le tocan otras piezas, y no cuenta.",
    noSound: "El sonido no se ha cargado. Revisa tu conexión y vuelve a intentarlo.",
  },
});

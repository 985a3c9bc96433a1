import { translated } from "../ui/language/current.ts";

export const partyWords = translated({
  en: {
    about: "Each player attacks the next one in the ring. The last one standing wins.",
    toJoin: (first: string, second: string) =>
      `To join, press ${first} (Player 1), ${second} (Player 2) or a button on a gamepad.`,
    giveToComputer: "Leave",
    target: "You attack",
    attacker: "Attacks you",
    lastRival: "Last rival",
    attacks: (name: string) => `Attacks ${name}`,
    attackedBy: (name: string) => `Attacked by ${name}`,
    from: (name: string) => `From ${name}`,
    to: (name: string) => `To ${name}`,
    standings: { place: "Place", player: "Player", sent: "Rows sent", chain: "Chain", wins: "Wins" },
    tally: (rounds: number) => `Wins are counted over the last ${rounds} parties.`,
  },
  es: {
    about: "Cada cual ataca al siguiente del corro. Gana quien quede en pie.",
    toJoin: (first, second) =>
      `Para entrar, pulsa ${first} (Jugador 1), ${second} (Jugador 2) o un botón de un mando.`,
    giveToComputer: "Salir",
    target: "Le atacas",
    attacker: "Te ataca",
    lastRival: "Último rival",
    attacks: (name) => `Ataca a ${name}`,
    attackedBy: (name) => `Le ataca ${name}`,
    from: (name) => `De ${name}`,
    to: (name) => `A ${name}`,
    standings: {
      place: "Puesto",
      player: "Jugador",
      sent: "Filas enviadas",
      chain: "Cadena",
      wins: "Victorias",
    },
    tally: (rounds) => `Victorias en las últimas ${rounds} fiestas.`,
  },
});

export const viewerWords = translated({
  en: {
    heading: "Replay",
    timeline: (chains: number) => `Timeline; chains marked: ${chains}`,
    play: "Play",
    pause: "Pause",
    pieceBack: "A piece back (PgUp)",
    pieceOn: "A piece on (PgDn)",
    tickBack: "A tick back (,)",
    tickOn: "A tick on (.)",
    speed: "Speed",
    playOn: "Play on from here",
  },
  es: {
    heading: "Repetición",
    timeline: (chains) => `Línea de tiempo; cadenas marcadas: ${chains}`,
    play: "Reproducir",
    pause: "Pausa",
    pieceBack: "Una pieza atrás (Re Pág)",
    pieceOn: "Una pieza adelante (Av Pág)",
    tickBack: "Un instante atrás (,)",
    tickOn: "Un instante adelante (.)",
    speed: "Velocidad",
    playOn: "Jugar desde aquí",
  },
});

import type { enParty } from "./en-party.ts";

export const esParty: typeof enParty = {
  about: "Cada cual ataca al siguiente del corro. Gana quien quede en pie.",
  toJoin: (key) => `Para entrar, pulsa ${key} o un botón de un mando. En el teclado caben dos.`,
  giveToComputer: "Salir",
  target: "Le atacas",
  attacker: "Te ataca",
  lastRival: "Último rival",
  attacks: (name) => `Ataca a ${name}`,
  attackedBy: (name) => `Le ataca ${name}`,
  standings: {
    place: "Puesto",
    player: "Jugador",
    sent: "Filas enviadas",
    chain: "Cadena",
    wins: "Victorias",
  },
  tally: (rounds) => `Victorias en las últimas ${rounds} fiestas.`,
};

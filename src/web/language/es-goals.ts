import type { enGoals } from "./en-goals.ts";

export const esGoals: typeof enGoals = {
  medals: {
    names: { bronze: "Bronce", silver: "Plata", gold: "Oro", diamond: "Diamante" },
    notYet: (medal) => `${medal}: aún no`,
    toNext: {
      score: (points, medal) => `${medal}: con ${points} puntos más`,
      time: (time, medal) => `${medal}: con ${time} menos`,
      chain: (chain, medal) => `${medal}: con una cadena de ${chain}`,
    },
    highest: "No hay otra más alta",
    goal: (amount, mode) => `${amount} en ${mode}`,
    par: (score) => `El par del bot con estas piezas: ${score}`,
  },
};

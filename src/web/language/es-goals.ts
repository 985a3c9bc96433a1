import type { enGoals } from "./en-goals.ts";

export const esGoals: typeof enGoals = {
  learn: {
    aboutHelp: "Las reglas y los controles, de un vistazo",
    aboutLessons: "De tu primera línea a tu primera cadena",
    aboutPuzzles: "Encuentra las jugadas que desatan la cadena",
    aboutEditor: "Crea tu propio puzle y compártelo",
  },

  race: {
    challenge: "Retar a alguien",
    sendBack: "Devolver el reto",
    raceBest: "Contra tu récord",
    against: (game) => `Competir: ${game}`,
    friend: "Tu rival",
    yourGame: "Tu fantasma",
    units: { score: "puntos", time: "joyas", chain: "pasos" },
    spendsDaily: "Estas son las piezas del Diario de hoy. Si juegas una aquí, el Diario de hoy no contará.",
    won: "¡Ganas la carrera!",
    lost: "Esta vez gana el fantasma.",
    tie: "Empate.",
  },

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

  boards: {
    heading: "Clasificación",
    period: "Periodo",
    periods: { today: "Hoy", week: "Semana", all: "Siempre" },
    ladder: "Duelos",
    place: (place) => `n.º ${place}`,
    empty: "Aún no hay nadie en esta tabla.",
    aroundYou: "Tu puesto",
    higher: "Puestos más altos",
    lower: "Puestos más bajos",
    join: "Apuntarme",
    leave: "Darme de baja",
    aboutJoining:
      "Si te apuntas, tu nombre y tus mejores partidas a partir de ahora serán públicos aquí, con sus repeticiones.",
    joinedAs: (name) => `Apareces como ${name}. El servidor vuelve a jugar cada partida para comprobarla.`,
    leaveQuestion: "¿Salir de la clasificación?",
    leaveText: "Tus marcas y sus repeticiones se borran del servidor. Tus récords se quedan.",
    playDailyFirst: "Juega el Diario de hoy para ver sus repeticiones.",
  },
};

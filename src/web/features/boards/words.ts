import { translated } from "../../ui/language/current.ts";

export const boardsWords = translated({
  en: {
    heading: "Leaderboards",
    period: "Period",
    periods: { today: "Today", week: "This week", all: "All time" },
    ladder: "Ratings",
    place: (place: string) => `#${place}`,
    empty: "Nobody is on this board yet.",
    aboutLadder:
      "Quick matches, under Versus, give you a rating. It is listed once it is no longer provisional.",
    yourRating: (rating: string) => `Your rating is ${rating}.`,
    provisional:
      "This rating is provisional, and off the ladder, until it rests on enough recent quick matches.",
    notJoined: "This rating is off the ladder until you join the leaderboards.",
    offer: "Join the boards",
    olderStays: "An earlier game of yours keeps your place on the leaderboards.",
    noTicket: "This game will not be listed: it began without a ticket from the server.",
    withBot: "This game will not be listed: the bot was your partner.",
    sentLater: "This game goes to the leaderboards once the server answers.",
    aroundYou: "Your place",
    higher: "Higher places",
    lower: "Lower places",
    join: "Join",
    leave: "Leave the boards",
    aboutJoining:
      "If you join, your name, your latest Dailies and your best games from then on are public here, with their replays.",
    joinedAs: (name: string) =>
      `You are on the boards as ${name}. The server plays each game again to check it.`,
    leaveQuestion: "Leave the boards?",
    leaveText: "Your entries and their replays are deleted from the server. Your own records stay.",
  },
  es: {
    heading: "Clasificación",
    period: "Periodo",
    periods: { today: "Hoy", week: "Semana", all: "Siempre" },
    ladder: "Duelos",
    place: (place) => `n.º ${place}`,
    empty: "Aún no hay nadie en esta tabla.",
    aboutLadder:
      "Las partidas rápidas, en Duelo, te dan una valoración. Aparece cuando deja de ser provisional.",
    yourRating: (rating) => `Tu valoración es ${rating}.`,
    provisional:
      "Esta valoración es provisional, y no sale en la tabla, hasta que se base en bastantes partidas rápidas recientes.",
    notJoined: "Esta valoración no sale en la tabla hasta que te apuntes a la clasificación.",
    offer: "Entrar en la clasificación",
    olderStays: "Una partida tuya anterior conserva tu puesto en la clasificación.",
    noTicket: "Esta partida no saldrá en la clasificación: empezó sin turno del servidor.",
    withBot: "Esta partida no saldrá en la clasificación: has jugado con el bot.",
    sentLater: "Esta partida irá a la clasificación cuando el servidor responda.",
    aroundYou: "Tu puesto",
    higher: "Puestos más altos",
    lower: "Puestos más bajos",
    join: "Apuntarme",
    leave: "Darme de baja",
    aboutJoining:
      "Si te apuntas, tu nombre, tus últimos Diarios y tus mejores partidas a partir de ahora serán públicos aquí, con sus repeticiones.",
    joinedAs: (name) => `Apareces como ${name}. El servidor vuelve a jugar cada partida para comprobarla.`,
    leaveQuestion: "¿Salir de la clasificación?",
    leaveText: "Tus marcas y sus repeticiones se borran del servidor. Tus récords se quedan.",
  },
});

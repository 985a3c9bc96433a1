import type { enScreens } from "./en-screens.ts";
import { esEditor } from "./es-editor.ts";
import { esOnline } from "./es-online.ts";
import { esParty } from "./es-party.ts";
import { esReview } from "./es-review.ts";
import { esSettings } from "./es-settings.ts";

export const esScreens: typeof enScreens = {
  settings: esSettings,
  online: esOnline,
  review: esReview,
  editor: esEditor,
  party: esParty,
  padTyping: { add: "añadir", remove: "borrar", change: "cambiar la letra" },

  howToPlay: {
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

  learn: {
    aboutHelp: "Las reglas y los controles, de un vistazo",
    aboutLessons: "De tu primera línea a tu primera cadena",
    aboutMissed: "Puzles sacados de tus propias partidas",
    aboutPuzzles: "Encuentra las jugadas que desatan la cadena",
    aboutEditor: "Crea tu propio puzle y compártelo",
  },

  outcome: {
    noTime: "Solo marca un tiempo la partida que llega a la meta.",
    chainAt: (steps, piece) => `Una cadena de ${steps}, desatada con la pieza ${piece}`,
  },

  race: {
    challenge: "Retar a alguien",
    sendBack: "Devolver el reto",
    raceBest: "Contra tu récord",
    against: (game) => `Competir: ${game}`,
    friend: "Tu rival",
    yourGame: "Tu fantasma",
    units: {
      score: (count) => (count === 1 ? "punto" : "puntos"),
      time: (count) => (count === 1 ? "joya" : "joyas"),
      chain: (count) => (count === 1 ? "paso" : "pasos"),
    },
    won: "¡Ganas la carrera!",
    lost: "Esta vez gana el fantasma.",
    tie: "Empate.",
  },

  boards: {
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

  viewer: {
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
};

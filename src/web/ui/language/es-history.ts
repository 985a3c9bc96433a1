import type { enHistory } from "./en-history.ts";

export const esHistory: typeof enHistory = {
  moreModes: {
    about: {
      classic: "Un pozo ancho, cada vez más rápido",
      original: "Un pozo ancho y sin prisas",
      arcade: "Un pozo estrecho y la pieza mágica",
      sprint: "Elimina 150 joyas cuanto antes",
      chain: "Sesenta piezas y sin reloj: haz tu cadena más larga",
      daily: "Los mismos tres minutos para todos; cuenta tu mejor intento",
      "time-trial": "Todos los puntos que puedas en tres minutos",
      flash: "Llega a la joya marcada cuanto antes",
      doubles: "Un pozo para dos: túrnate con alguien, o con el bot",
      practice: "Experimenta: puedes deshacer y rehacer",
      custom: "Tú eliges el pozo, los colores y la velocidad",
    },
    streak: (days) => `Racha: ${days} ${days === 1 ? "día" : "días"}`,
    tryNumber: (number) => `Intento ${number}`,
    dailyBest: (score, number) => `Lo mejor de hoy: ${score}, en el intento ${number}`,
    play: "Jugar",
    options: {
      players: "Jugadores",
      level: "Nivel",
      skill: "Pareja",
      rows: "Filas",
      width: "Ancho",
      height: "Alto",
      gravity: "Gravedad",
      colours: "Colores",
      magic: "Pieza mágica",
      speed: "Velocidad",
      firstHandicap: "Desventaja: filas de ladrillo",
      secondHandicap: "Desventaja: filas de ladrillo",
    },
    friend: "Otra persona",
    bot: "El bot",
    rowsASecond: (rows) => `${rows} filas/s`,
  },

  records: {
    heading: "Récords",
    mode: "Modo",
    watch: (game) => `Ver: ${game}`,
    newer: "Más recientes",
    older: "Anteriores",
    range: (from, to, all) => `${from}–${to} de ${all}`,
    faults: {
      full: "El almacenamiento del navegador está lleno. Libera espacio.",
      blocked: "Este navegador bloquea el almacenamiento del juego.",
      otherTab: "Otra pestaña tiene abierto un Columnas más antiguo. Ciérrala.",
      lost: "El navegador ha cerrado la base de datos del juego. Si sigue así, recarga la página.",
      newer:
        "Una versión posterior de Columnas se ha hecho cargo de tus partidas. Recarga la página para usarla.",
    },
    notSaved: "Lo último que has jugado aún no está guardado; el juego sigue intentándolo.",
    notKept: "Puede que tus partidas solo duren hasta que salgas de la página.",
    backUp: "Haz una copia",
    backUpWhy: "El navegador puede borrar tus partidas",
    copyOf: (mode) => `${mode} (copia)`,
    changedRules: "Reglas cambiadas",
  },

  files: {
    unknownGame:
      "Esta dirección es de una partida que no está guardada en este navegador. Para compartir una partida, copia el enlace de su repetición.",
    damagedGame: "Su repetición falta o está dañada. Su resultado y tus demás partidas se conservan.",
  },
};

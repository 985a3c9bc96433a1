import type { FILE_CAUSES } from "../../formats/file-error.ts";
import type { enHistory } from "./en-history.ts";

export const esHistory: typeof enHistory = {
  moreModes: {
    about: {
      daily: "Los mismos tres minutos para todos; cuenta el primer intento",
      "time-trial": "Todos los puntos que puedas en tres minutos",
      flash: "Llega a la joya marcada cuanto antes",
      doubles: "Un pozo para dos: túrnate con alguien, o con el bot",
      practice: "Experimenta: puedes deshacer y rehacer",
      custom: "Tú eliges el pozo, los colores y la velocidad",
    },
    streak: (days) => `Racha: ${days} ${days === 1 ? "día" : "días"}`,
    play: "Jugar",
    options: {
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
    pages: { best: "Mejores", recent: "Últimas", lifetime: "Totales", files: "Archivos" },
    mode: "Modo",
    none: "Aquí aún no hay partidas.",
    noReplay: "sin repetición",
    watch: (game) => `Ver: ${game}`,
    newer: "Partidas más recientes",
    older: "Partidas más antiguas",
    range: (from, to, all) => `${from}–${to} de ${all}`,
    progress: (games) => `Tus últimas ${games} partidas, y la mejor de ellas hasta cada momento`,
    games: "Partidas",
    timePlayed: "Tiempo de juego",
    streak: "Racha diaria",
    openReplay: "Abrir una repetición",
    export: "Exportarlo todo",
    import: "Importar una copia",
    aboutFiles:
      "También puedes soltar un archivo sobre la página. Importar añade a lo que hay, y no sustituye ninguna partida terminada.",
    pruning: (best, recent) =>
      `Se guardan todos los resultados, y las repeticiones de las ${best} mejores de cada tabla y de tus últimas ${recent} partidas. Las demás repeticiones se borran.`,
    imported: (games) => `Copia importada: ${games} ${games === 1 ? "partida nueva" : "partidas nuevas"}.`,
    damaged: (games) => `Partidas dañadas que no se muestran: ${games}.`,
    notSaved:
      "El almacenamiento del navegador está bloqueado o lleno: las partidas y los récords se perderán al salir de la página.",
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

  files: {
    saveReplay: "Guardar repetición",
    copyLink: "Copiar un enlace",
    copied: "Copiado",
    copyByHand: "El navegador no ha podido copiarlo. Cópialo de aquí:",
    refused: (name, cause) => `«${name}»: ${cause}. No se ha cambiado nada.`,
    unreadable: "el navegador no ha podido leerlo",
    cannotImport: "El almacenamiento del navegador está bloqueado o lleno, así que no se ha importado nada.",
    unknownGame:
      "Esta dirección es de una partida que no está guardada en este navegador. Para compartir una partida, copia el enlace de su repetición.",
    damagedGame: "Su repetición falta o está dañada. Su resultado y tus demás partidas se conservan.",
  },
};

export const esFileCauses: typeof FILE_CAUSES = {
  empty: () => "no tiene contenido",
  tooLarge: (limit) => `supera el límite de ${limit}`,
  unpacksTooLarge: (limit) => `al descomprimirse supera el límite de ${limit}`,
  tooLong: () => "la partida supera el límite de 24 horas",
  foreign: () => "no es una repetición ni una copia de Columnas",
  isBackup: () => "es una copia de seguridad, no una repetición",
  isReplay: () => "es una repetición, no una copia de seguridad",
  cutShort: () => "le falta una parte o tiene daños",
  newer: (version) => `es de una versión posterior (formato ${version}); actualiza Columnas`,
  badField: (field) => `se ha editado o dañado: ${field} falta o no es válido`,
  edited: () => "se ha editado o dañado: su suma de control no coincide",
  wrongResult: () => "se ha editado o dañado: sus jugadas no dan el resultado que indica",
};

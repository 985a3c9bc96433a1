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
    dailyPaused: "El intento de hoy está en pausa: continúalo",
    dailyDone: (score) => `Hecho por hoy, con ${score}. Otro intento no cuenta`,
    dailyGivenUp: "El intento de hoy ya está gastado. Otro no cuenta",
    giveUpQuestion: "¿Renunciar al intento de hoy?",
    giveUpText:
      "En cuanto juegues una pieza de otro intento, hoy no contará ninguno. Si terminas uno, conservas la racha.",
    keepTry: "Conservarlo",
    giveUp: "Renunciar",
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
    newer: "Más recientes",
    older: "Anteriores",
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
    repaired: (count) => `Repeticiones recuperadas: ${count}.`,
    puzzlesImported: (count) => `Puzles añadidos: ${count}.`,
    corrected: (count) => `Resultados corregidos según su repetición: ${count}.`,
    replaysDamaged: (count) => `Repeticiones dañadas que se han omitido: ${count}.`,
    unproven: (count) => `Resultados que no cuentan, sin repetición que los pruebe: ${count}.`,
    settingsTaken: (count) => `Ajustes restaurados: ${count}.`,
    settingsKept: (count) => `Ajustes que siguen como los tienes aquí: ${count}.`,
    exported: "Copia guardada.",
    replaysLeftOut: (count) =>
      `Le faltan repeticiones que no se han podido leer: ${count}. Conserva tus copias anteriores.`,
    historyLeftOut:
      "Le faltan tus partidas anteriores, que no se han podido leer. Conserva tus copias anteriores.",
    faults: {
      full: "El almacenamiento del navegador está lleno. Libera espacio.",
      blocked: "Este navegador bloquea el almacenamiento del juego.",
      lost: "El navegador ha cerrado la base de datos del juego. Si sigue así, recarga la página.",
      newer:
        "Una versión posterior de Columnas se ha hecho cargo de tus partidas. Recarga la página para usarla.",
    },
    notSaved: "Lo último que has jugado aún no está guardado; el juego sigue intentándolo.",
    notKept: "Puede que tus partidas solo duren hasta que salgas de la página.",
    persistent: "Este navegador ha aceptado conservar tus partidas hasta que borres sus datos.",
    mayBeCleared:
      "Este navegador puede borrar tus partidas por su cuenta: Safari lo hace tras siete días sin visitas. Exporta una copia de vez en cuando.",
    backUp: "Haz una copia",
    backUpWhy: "El navegador puede borrar tus partidas",
    changedRules: "Reglas cambiadas",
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
    cannotImport: "No se ha importado nada.",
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
  wrongResult: () => "se ha editado o dañado: sus jugadas no dan el resultado o la duración que indica",
};

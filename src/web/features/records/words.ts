import { translated } from "../../ui/language/current.ts";

export const recordsWords = translated({
  en: {
    pages: { best: "Best", recent: "Recent", medals: "Medals", lifetime: "Totals", files: "Files" },
    none: "No games here yet.",
    noReplay: "no replay",
    progress: (games: string) => `Your last ${games} games, and your best among them so far`,
    trend: (figure: string, games: string) => `${figure}, in your last ${games} games`,
    games: "Games",
    timePlayed: "Time played",
    streak: "Daily streak",
    openReplay: "Open a replay",
    export: "Export everything",
    import: "Import a backup",
    aboutFiles:
      "You can also drop a file on the page. Importing adds to what is here, and replaces no finished game.",
    pruning: (best: number, recent: number) =>
      `Every result is kept, and so are the replays of each table’s ${best} best and of your last ${recent} games. Other replays are deleted.`,
    imported: (games: number) => `Backup imported: ${games} new ${games === 1 ? "game" : "games"}.`,
    damaged: (games: number) => `Damaged, and left out: ${games} of your games.`,
    repaired: (count: number) => `Replays put back: ${count}.`,
    puzzlesImported: (count: number) => `Puzzles added: ${count}.`,
    corrected: (count: number) => `Results corrected to agree with their replays: ${count}.`,
    replaysDamaged: (count: number) => `Damaged replays left out: ${count}.`,
    unproven: (count: number) => `Results that do not rank, with no replay to prove them: ${count}.`,
    copies: (count: number) => `Unfinished games that can be continued here, but do not rank: ${count}.`,
    settingsTaken: (count: number) => `Settings restored: ${count}.`,
    settingsKept: (count: number) => `Settings left as you have them here: ${count}.`,
    playerTaken: "Your online player is restored.",
    playerKept: "This browser has played online as another player, and keeps that one.",
    exported: "Backup saved.",
    pausedIsCopied: "Your unfinished game is in it, but ranks only if you finish it here.",
    replaysLeftOut: (count: number) =>
      `It lacks replays that could not be read: ${count}. Keep your older backups.`,
    historyLeftOut: "It lacks your earlier games, which could not be read. Keep your older backups.",
    persistent: "This browser has agreed to keep your games until you clear its data.",
    mayBeCleared:
      "This browser may clear your games by itself: Safari does after seven days without a visit. Export a backup now and then.",
  },
  es: {
    pages: { best: "Mejores", recent: "Últimas", medals: "Medallas", lifetime: "Totales", files: "Archivos" },
    none: "Aquí aún no hay partidas.",
    noReplay: "sin repetición",
    progress: (games) => `Tus últimas ${games} partidas, y la mejor de ellas hasta cada momento`,
    trend: (figure, games) => `${figure}, en tus últimas ${games} partidas`,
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
    copies: (count) => `Partidas sin terminar que puedes continuar aquí, pero que no cuentan: ${count}.`,
    settingsTaken: (count) => `Ajustes restaurados: ${count}.`,
    settingsKept: (count) => `Ajustes que siguen como los tienes aquí: ${count}.`,
    playerTaken: "Se ha recuperado tu jugador en línea.",
    playerKept: "Este navegador ya ha jugado en línea con otro jugador, y lo conserva.",
    exported: "Copia guardada.",
    pausedIsCopied: "Incluye tu partida sin terminar, que solo cuenta si la acabas aquí.",
    replaysLeftOut: (count) =>
      `Le faltan repeticiones que no se han podido leer: ${count}. Conserva tus copias anteriores.`,
    historyLeftOut:
      "Le faltan tus partidas anteriores, que no se han podido leer. Conserva tus copias anteriores.",
    persistent: "Este navegador ha aceptado conservar tus partidas hasta que borres sus datos.",
    mayBeCleared:
      "Este navegador puede borrar tus partidas por su cuenta: Safari lo hace tras siete días sin visitas. Exporta una copia de vez en cuando.",
  },
});

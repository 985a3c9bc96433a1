/** The words for the other modes, and for games that are kept: records, replays and files. */
export const enHistory = {
  moreModes: {
    about: {
      daily: "The same three minutes for everyone; your first try counts",
      "time-trial": "Score all that you can in three minutes",
      flash: "Dig down to the marked jewel, against the clock",
      doubles: "One well for two: take turns with a friend, or with the bot",
      practice: "Try things out, with undo and redo",
      custom: "Your own well, colours and speed",
    },
    streak: (days: number) => `Streak: ${days} ${days === 1 ? "day" : "days"}`,
    play: "Play",
    options: {
      level: "Level",
      skill: "Partner",
      rows: "Rows",
      width: "Width",
      height: "Height",
      gravity: "Gravity",
      colours: "Colours",
      magic: "Magic piece",
      speed: "Speed",
      firstHandicap: "Handicap: rows of bricks",
      secondHandicap: "Handicap: rows of bricks",
    },
    friend: "A friend",
    bot: "The bot",
    rowsASecond: (rows: string) => `${rows} rows/s`,
  },

  records: {
    heading: "Records",
    pages: { best: "Best", recent: "Recent", lifetime: "Totals", files: "Files" },
    mode: "Mode",
    none: "No games here yet.",
    noReplay: "no replay",
    watch: (game: string) => `Watch: ${game}`,
    newer: "Newer games",
    older: "Older games",
    range: (from: string, to: string, all: string) => `${from}–${to} of ${all}`,
    progress: (games: string) => `Your last ${games} games, and your best among them so far`,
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
    notSaved:
      "This browser’s storage is blocked or full, so games and records last only until you leave the page.",
  },

  viewer: {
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

  files: {
    saveReplay: "Save replay",
    copyLink: "Copy a link",
    copied: "Copied",
    copyByHand: "The browser would not copy this. Copy it from here:",
    refused: (name: string, cause: string) => `“${name}”: ${cause}. Nothing was changed.`,
    unreadable: "the browser could not read it",
    cannotImport: "This browser’s storage is blocked or full, so nothing was imported.",
    unknownGame:
      "This address names a game that is not saved in this browser. To share a game, copy the link of its replay.",
    damagedGame: "Its replay is missing or damaged. Its result, and your other games, are still kept.",
  },
};

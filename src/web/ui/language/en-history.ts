/** The words for the other modes, and for the records. */
export const enHistory = {
  moreModes: {
    about: {
      classic: "A wide well that speeds up as you go",
      original: "A wide well at one calm pace",
      daily: "The same three minutes for everyone; your best try counts",
    },
    streak: (days: number) => `Streak: ${days} ${days === 1 ? "day" : "days"}`,
    tryNumber: (number: number) => `Try ${number}`,
    dailyBest: (score: string, number: number) => `Today’s best: ${score}, on try ${number}`,
    play: "Play",
    options: {
      players: "Players",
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
    mode: "Mode",
    watch: (game: string) => `Watch: ${game}`,
    newer: "Newer",
    older: "Older",
    range: (from: string, to: string, all: string) => `${from}–${to} of ${all}`,
    backUp: "Back up",
    backUpWhy: "A browser can clear your games",
    copyOf: (mode: string) => `${mode} (copy)`,
    changedRules: "Changed rules",
  },
};

const ORDINALS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

export const enVersus = {
  heading: "Versus",
  you: "You",
  player: (number: number) => `Player ${number}`,

  meter: "Meter",
  roundsWon: (rounds: number) => `Rounds won: ${rounds}`,
  rowsReady: (rows: number) => `Attack ready: ${rows} ${rows === 1 ? "row" : "rows"}.`,
  rowsComing: (rows: number) => `${rows} ${rows === 1 ? "row" : "rows"} coming!`,
  blocked: (rows: number) => `Blocked ${rows}`,
  rowsSent: "Rows sent",
  rowsBlocked: "Rows blocked",
  attackAMinute: "Attack a minute",
  floors: "Each floor, through the match",
  ready: "Attack ready!",
  press: "Press",
  tapAttack: "Tap Attack",
  rounds: { won: "Round won", lost: "Round lost", drawn: "A draw" },
  place: (place: number) =>
    `${place}${ORDINALS[new Intl.PluralRules("en", { type: "ordinal" }).select(place)] ?? "th"}`,
  placeOf: (place: string, players: number) => `${place} of ${players}`,
  forfeit: "Forfeit",
  youWin: "You win!",
  sharedWin: "A shared win",
  wins: (name: string) => `${name} wins`,
  rematch: "Rematch",
  next: (name: string) => `Next: ${name}`,
  with: (name: string) => `With ${name}`,
  turn: (name: string) => `Next to play: ${name}.`,
  against: (name: string) => `Against ${name}`,
};

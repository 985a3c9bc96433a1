/** The words for what there is to aim at: races, medals and leaderboards. */
export const enGoals = {
  learn: {
    aboutHelp: "The rules and the controls, at a glance",
    aboutLessons: "From your first line to your first chain",
    aboutPuzzles: "Find the moves that set off the chain",
    aboutEditor: "Make a puzzle of your own, and share it",
  },

  race: {
    challenge: "Challenge a friend",
    sendBack: "Challenge back",
    raceBest: "Race your best",
    against: (game: string) => `Race: ${game}`,
    friend: "Your friend",
    yourGame: "Your ghost",
    units: { score: "points", time: "jewels", chain: "steps" },
    spendsDaily: "These are today’s Daily pieces. Once you play one here, today’s Daily will not rank.",
    won: "You win the race!",
    lost: "The ghost wins this time.",
    tie: "A dead heat.",
  },

  medals: {
    names: { bronze: "Bronze", silver: "Silver", gold: "Gold", diamond: "Diamond" },
    notYet: (medal: string) => `${medal}: not yet`,
    toNext: {
      score: (points: string, medal: string) => `${medal} takes ${points} more points`,
      time: (time: string, medal: string) => `${medal} takes ${time} less`,
      chain: (chain: string, medal: string) => `${medal} takes a chain of ${chain}`,
    },
    highest: "There is none higher",
    goal: (amount: string, mode: string) => `${amount} in ${mode}`,
    par: (score: string) => `The bot’s par for these pieces: ${score}`,
  },

  boards: {
    heading: "Leaderboards",
    period: "Period",
    periods: { today: "Today", week: "This week", all: "All time" },
    ladder: "Ratings",
    place: (place: string) => `#${place}`,
    empty: "Nobody is on this board yet.",
    aroundYou: "Your place",
    higher: "Higher places",
    lower: "Lower places",
    join: "Join",
    leave: "Leave the boards",
    aboutJoining:
      "If you join, your name and your best games from then on are public here, with their replays.",
    joinedAs: (name: string) =>
      `You are on the boards as ${name}. The server plays each game again to check it.`,
    leaveQuestion: "Leave the boards?",
    leaveText: "Your entries and their replays are deleted from the server. Your own records stay.",
    playDailyFirst: "Play today’s Daily to see its replays.",
  },
};

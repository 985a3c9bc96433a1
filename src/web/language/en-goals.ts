/** The words for what there is to aim at: races, medals and leaderboards. */
export const enGoals = {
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
};

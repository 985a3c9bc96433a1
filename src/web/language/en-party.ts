export const enParty = {
  about: "Each player attacks the next one in the ring. The last one standing wins.",
  toJoin: (key: string) => `To join, press ${key} or a button on a gamepad. Two can share the keyboard.`,
  giveToComputer: "Leave",
  target: "You attack",
  attacker: "Attacks you",
  lastRival: "Last rival",
  attacks: (name: string) => `Attacks ${name}`,
  attackedBy: (name: string) => `Attacked by ${name}`,
  standings: { place: "Place", player: "Player", sent: "Rows sent", chain: "Chain", wins: "Wins" },
  tally: (rounds: number) => `Wins are counted over the last ${rounds} parties.`,
};

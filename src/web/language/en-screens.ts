import { enEditor } from "./en-editor.ts";
import { enOnline } from "./en-online.ts";
import { enParty } from "./en-party.ts";
import { enReview } from "./en-review.ts";
import { enSettings } from "./en-settings.ts";

/** The words that only screens which are fetched on demand use. */
export const enScreens = {
  settings: enSettings,
  online: enOnline,
  review: enReview,
  editor: enEditor,
  party: enParty,
  padTyping: { add: "add", remove: "delete", change: "change the letter" },

  howToPlay: {
    lines: "Make a line",
    linesText: "Three or more alike clear: across, down or on a diagonal.",
    chains: "Set off a chain",
    chainsText: "The jewels above fall, and may line up again. Each step scores more.",
    magic: "Use the magic",
    magicText: "In Arcade, the magic piece clears every jewel like the one it lands on.",
    rim: "Stay under the rim",
    rimText: "The game ends when a jewel is left above the dotted line.",
    controls: "Controls",
  },

  learn: {
    aboutHelp: "The rules and the controls, at a glance",
    aboutLessons: "From your first line to your first chain",
    aboutMissed: "Puzzles made from your own games",
    aboutPuzzles: "Find the moves that set off the chain",
    aboutEditor: "Make a puzzle of your own, and share it",
  },

  outcome: {
    noTime: "Only a game that reaches its goal sets a time.",
    chainAt: (steps: number, piece: number) => `A chain of ${steps}, set off by piece ${piece}`,
  },

  race: {
    challenge: "Challenge a friend",
    sendBack: "Challenge back",
    raceBest: "Race your best",
    against: (game: string) => `Race: ${game}`,
    friend: "Your friend",
    yourGame: "Your ghost",
    units: {
      score: (count: number): string => (count === 1 ? "point" : "points"),
      time: (count: number): string => (count === 1 ? "jewel" : "jewels"),
      chain: (count: number): string => (count === 1 ? "step" : "steps"),
    },
    won: "You win the race!",
    lost: "The ghost wins this time.",
    tie: "A dead heat.",
  },

  boards: {
    heading: "Leaderboards",
    period: "Period",
    periods: { today: "Today", week: "This week", all: "All time" },
    ladder: "Ratings",
    place: (place: string) => `#${place}`,
    empty: "Nobody is on this board yet.",
    aboutLadder:
      "Quick matches, under Versus, give you a rating. It is listed once it is no longer provisional.",
    yourRating: (rating: string) => `Your rating is ${rating}.`,
    provisional:
      "This rating is provisional, and off the ladder, until it rests on enough recent quick matches.",
    notJoined: "This rating is off the ladder until you join the leaderboards.",
    offer: "Join the boards",
    olderStays: "An earlier game of yours keeps your place on the leaderboards.",
    noTicket: "This game will not be listed: it began without a ticket from the server.",
    withBot: "This game will not be listed: the bot was your partner.",
    sentLater: "This game goes to the leaderboards once the server answers.",
    aroundYou: "Your place",
    higher: "Higher places",
    lower: "Lower places",
    join: "Join",
    leave: "Leave the boards",
    aboutJoining:
      "If you join, your name, your latest Dailies and your best games from then on are public here, with their replays.",
    joinedAs: (name: string) =>
      `You are on the boards as ${name}. The server plays each game again to check it.`,
    leaveQuestion: "Leave the boards?",
    leaveText: "Your entries and their replays are deleted from the server. Your own records stay.",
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
};

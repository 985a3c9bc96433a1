// Everything that the package exports. Each export is a promise for good, so there are few.
export { PositionError } from "../formats/position-error.ts";
export {
  type ArenaBot,
  type ArenaOptions,
  type ArenaResult,
  type ArenaTurn,
  type PartyResult,
  playArena,
} from "./arena.ts";
export { type Bot, type BotOptions, type BotResult, createBot, playGame, type Turn } from "./bot.ts";
export { type Game, type GameEvent, type GameOptions, type Input, type Mode, startGame } from "./game.ts";
export { type MoveResult, type Position, playMove, readPosition } from "./position.ts";

// Everything that the package exports. Each export is a promise for good, so there are few.
export type { Input } from "../engine/game.ts";
export type { Mode } from "../engine/modes.ts";
export { PositionError } from "../engine/position-error.ts";
export { type Game, type GameEvent, type GameOptions, startGame } from "./game.ts";
export { type MoveResult, type Position, playMove, readPosition } from "./position.ts";

// The only list of games in the page, in the order that they are offered.
import type { Games } from "../screens/shared/game";
import { pinball } from "./pinball";
import { snake } from "./snake";

export const GAMES: Games = { pinball, snake };

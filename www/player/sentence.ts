// A step's events as one plain sentence. Text between asterisks is stressed.
import { causeAt, eventsAt, findEvent, frameAt, showPoint } from "../engine/replay";
import type { Cause, Direction, GameId, Replay, Side } from "../generated/core";
import { common } from "../messages/common";
import { messages } from "../messages/language";

/** The step's facts, with directions and cells already in words. */
interface Facts {
  step: number;
  count: number;
  moving: string;
  facing: string;
  entered: string;
  at: string;
}

const pinball = messages(
  {
    start: (f: Facts) => `The ball starts at ${f.at}, heading *${f.facing}*.`,
    move: (f: Facts) => `The ball rolls *${f.moving}* to the empty cell ${f.at}.`,
    slope: (f: Facts, block: number) =>
      `Moving *${f.moving}*, the ball meets the slope of block ${block} at ${f.at} and turns *${f.facing}*: +1.`,
    flat: (f: Facts, block: number) =>
      `Moving *${f.moving}*, the ball hits a flat side of block ${block} at ${f.at} and bounces back *${f.facing}*: +1.`,
    wall: (f: Facts) => `Moving *${f.moving}*, the ball hits the wall and bounces back *${f.facing}*: +1.`,
    teleport: (f: Facts, number: number) =>
      `The ball enters wormhole ${number} at ${f.entered} and comes out at ${f.at}, still moving *${f.facing}*.`,
    home: (f: Facts) => `The ball is back on its launch cell ${f.at}, so the game ends with a score of *${f.count}*.`,
    swallowed: (f: Facts) =>
      `The ball falls into the black hole at ${f.at}, so the game ends with a score of *${f.count}*.`,
  },
  {
    start: (f) => `공이 ${f.at}에서 *${f.facing}*으로 출발합니다.`,
    move: (f) => `공이 *${f.moving}*으로 굴러 빈칸 ${f.at}에 들어갑니다.`,
    slope: (f, block) =>
      `*${f.moving}*으로 가던 공이 ${f.at}에서 ${block}번 블록의 경사면을 만나 *${f.facing}*으로 꺾입니다. +1`,
    flat: (f, block) =>
      `*${f.moving}*으로 가던 공이 ${f.at}에서 ${block}번 블록의 평평한 면에 맞고 *${f.facing}*으로 되돌아갑니다. +1`,
    wall: (f) => `*${f.moving}*으로 가던 공이 벽에 맞고 *${f.facing}*으로 되돌아갑니다. +1`,
    teleport: (f, number) =>
      `공이 ${f.entered}의 ${number}번 웜홀로 들어가 ${f.at}에서 그대로 *${f.facing}*으로 나옵니다.`,
    home: (f) => `공이 출발 칸 ${f.at}에 돌아와 *${f.count}점*으로 게임이 끝납니다.`,
    swallowed: (f) => `공이 ${f.at}의 블랙홀에 빠져 *${f.count}점*으로 게임이 끝납니다.`,
  },
);

const snake = messages(
  {
    start: (f: Facts) => `The snake starts at ${f.at}, one cell long, facing *${f.facing}*.`,
    move: (f: Facts, ate: boolean, side?: string) =>
      `Second ${f.step}: the head moves ${f.moving} to ${f.at} and ${ate ? "*eats the apple*, so the tail stays" : "the tail follows"}${side ? `; then it *turns ${side}* to face ${f.facing}` : ""}.`,
    wall: (f: Facts) =>
      `Moving ${f.moving} from ${f.at}, the head *hits the wall*, so the game ends in second *${f.step}*.`,
    body: (f: Facts) => `The head *hits the body* at ${f.entered}, so the game ends in second *${f.step}*.`,
    tail: (f: Facts) =>
      `The head *hits the tail* at ${f.entered} before it has moved, so the game ends in second *${f.step}*.`,
  },
  {
    start: (f) => `길이 1인 뱀이 ${f.at}에서 *${f.facing}*을 보고 출발합니다.`,
    move: (f, ate, side) =>
      `${f.step}초: 머리가 ${f.moving}으로 한 칸 가서 ${f.at}${ate ? "의 *사과를 먹고*, 꼬리는 그대로" : "에 닿고, 꼬리도 따라"}${side ? `${ate ? " 둔 채" : "온 뒤"} *${side}으로 돌아* ${f.facing}을 봅니다` : ate ? "입니다" : "옵니다"}.`,
    wall: (f) => `${f.at}에서 ${f.moving}으로 가던 머리가 *벽에 부딪혀* *${f.step}초*에 게임이 끝납니다.`,
    body: (f) => `머리가 ${f.entered}에서 *몸에 부딪혀* *${f.step}초*에 게임이 끝납니다.`,
    tail: (f) => `머리가 ${f.entered}에서 아직 비키지 않은 *꼬리에 부딪혀* *${f.step}초*에 게임이 끝납니다.`,
  },
);

const causes = messages<Record<Exclude<Cause, "stopped" | "loop">, string>>(
  {
    "launch-cell": "Back on its launch cell",
    "black-hole": "In a black hole",
    wall: "Hits the wall",
    body: "Hits its body",
    tail: "Hits its tail",
  },
  {
    "launch-cell": "출발 칸으로 돌아옴",
    "black-hole": "블랙홀에 빠짐",
    wall: "벽에 충돌",
    body: "몸에 충돌",
    tail: "꼬리에 충돌",
  },
);

export const describeCause = (cause: Cause): string | undefined => Reflect.get(causes, cause);

export function describeStep(game: GameId, replay: Replay, step: number): string {
  const [frame, events, cause] = [frameAt(replay, step), eventsAt(replay, step), causeAt(replay, step)];
  const word = (direction: Direction): string => common.direction[direction];
  const facts: Facts = {
    step,
    count: frame.count,
    moving: word(findEvent(events, "moved")?.direction ?? frame.direction),
    facing: word(frame.direction),
    entered: showPoint(frame.entered),
    at: showPoint(frame.at),
  };
  if (step === 0) return { pinball, snake }[game].start(facts);
  if (cause === "launch-cell") return pinball.home(facts);
  if (cause === "black-hole") return pinball.swallowed(facts);
  if (cause === "wall" || cause === "body" || cause === "tail") return snake[cause](facts);
  if (game === "snake") {
    const side: Side | undefined = findEvent(events, "turned")?.side;
    return snake.move(facts, findEvent(events, "ate") !== undefined, side && common.side[side]);
  }
  const [bounce, teleport] = [findEvent(events, "bounced"), findEvent(events, "teleported")];
  if (bounce) return pinball[bounce.face](facts, bounce.block);
  return teleport ? pinball.teleport(facts, teleport.wormhole) : pinball.move(facts);
}

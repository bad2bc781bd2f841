// Our own example boards, each showing one idea. In their texts a slash stands for a line break.
import { from } from "../engine/replay";
import { type Doc, type GameId, type Launch, read } from "../generated/core";
import type { Language } from "../messages/language";

export interface Example extends Record<Language, string> {
  text: string;
  launch?: Launch;
}

export const EXAMPLES: Record<GameId, [Example, ...Example[]]> = {
  pinball: [
    {
      en: "A bit of everything",
      ko: "골고루 한 판",
      text: "0 0 0 0 3 0 0/0 2 0 0 0 0 6/0 0 5 0 0 0 0/7 0 0 0 1 0 3/0 1 0 6 0 -1 0/0 0 0 0 0 0 0/0 0 4 0 7 0 4",
    },
    {
      en: "Four slopes make a loop",
      ko: "경사면 네 개로 한 바퀴",
      text: "0 0 0 0 0/0 2 0 3 0/0 0 0 0 0/0 1 0 4 0/0 0 0 0 0",
      launch: from(2, 3, "right"),
    },
    {
      en: "A reversal retraces the path",
      ko: "되튕기면 온 길을 되짚는다",
      text: "0 0 3 0 0/0 0 0 0 0/0 0 1 0 3/0 0 0 0 0/0 0 0 0 5",
      launch: from(1, 1, "right"),
    },
    {
      en: "A wormhole at the edge acts twice",
      ko: "가장자리 웜홀은 두 번 작동한다",
      text: "0 0 0 0 0/0 0 6 0 0/0 0 0 0 0/0 0 0 0 6/0 0 0 0 0",
      launch: from(2, 1, "right"),
    },
    {
      en: "Home again with no score",
      ko: "0점으로 돌아오기",
      text: "0 0 0 0 0/0 0 0 0 0/8 0 0 0 8/0 0 0 0 0/0 0 0 0 0",
      launch: from(3, 3, "right"),
    },
    {
      en: "A black hole keeps the score",
      ko: "블랙홀에 빠져도 점수는 남는다",
      text: "0 0 0 0 3/0 0 0 0 0/0 -1 0 0 0/0 0 0 0 0/0 1 0 0 4",
      launch: from(1, 1, "right"),
    },
    {
      en: "Crossing the launch cell ends it",
      ko: "출발 칸을 가로지르면 끝",
      text: "0 0 0 0 0/0 0 0 0 3/0 0 0 0 0/0 0 1 0 4/0 0 0 0 0",
      launch: from(2, 3, "right"),
    },
    {
      en: "One long way",
      ko: "길고 긴 한 줄기 길",
      text: "0 0 0 0 0 0 3/2 0 0 0 0 0 4/1 0 0 0 0 0 3/2 0 0 0 0 0 4/1 0 0 0 0 0 3/2 0 0 0 0 0 4/1 0 0 0 0 0 0",
    },
  ],
  snake: [
    {
      en: "Eat, grow, turn",
      ko: "먹고, 자라고, 돌고",
      text: "8/6/1 3/3 6/6 6/6 3/4 2/4 4/7/5 D/10 D/14 D/16 D/18 D/19 D/20 D",
    },
    { en: "The tail has not moved yet", ko: "꼬리는 아직 그 자리에", text: "4/3/1 2/1 3/2 3/3/2 D/3 D/4 D" },
    {
      en: "One shorter just misses it",
      ko: "하나만 짧으면 아슬아슬 통과",
      text: "4/2/1 2/1 3/6/2 D/3 D/4 D/5 D/6 D/7 L",
    },
    {
      en: "An apple is eaten once",
      ko: "사과는 한 번만 먹는다",
      text: "5/2/1 2/2 3/8/2 D/3 D/4 D/5 D/6 D/7 D/8 D/9 D",
    },
    { en: "The turn comes after the move", ko: "회전은 이동한 다음에", text: "5/1/3 5/2/4 D/8 D" },
    {
      en: "Filling the board",
      ko: "보드 가득 채우기",
      text: "4/15/1 2/1 3/1 4/2 4/3 4/4 4/4 3/4 2/4 1/3 1/2 1/2 2/2 3/3 3/3 2/6/3 D/6 D/9 D/11 D/13 D/14 D",
    },
  ],
};

export function exampleDoc(game: GameId, { text, launch }: Pick<Example, "text" | "launch">): Doc {
  return { ...read(text.replaceAll("/", "\n"), { game }).document, launch };
}

export const firstExample = (game: GameId): Doc => exampleDoc(game, EXAMPLES[game][0]);

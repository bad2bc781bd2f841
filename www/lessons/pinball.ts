import { from } from "../engine/replay";
import type { Scene } from "./scene";

const CROSSING = "0 0 0 0 0/0 0 0 0 3/0 0 0 0 0/0 0 1 0 4/0 0 0 0 0";
const WINDING = "0 0 0 0 0 3/2 0 0 0 0 4/1 0 0 0 0 3/2 0 0 0 0 4/1 0 0 0 0 3/0 0 0 0 0 4";

export const PINBALL: Scene[] = [
  {
    text: "0 0 0 0 3 0 0/0 2 0 0 0 0 6/0 0 5 0 0 0 0/7 0 0 0 1 0 3/0 1 0 6 0 -1 0/0 0 0 0 0 0 0/0 0 4 0 7 0 4",
    en: {
      title: "The game",
      text: "Launch a ball from any empty cell, in any direction. Every bounce off a block or the wall is a point. The game ends when the ball is back on its launch cell or falls into a black hole. The problem asks for the best score. Press *Play*: here it is {answer=9}.",
    },
    ko: {
      title: "어떤 게임인가",
      text: "아무 빈칸에서 원하는 방향으로 공을 쏩니다. 블록이나 벽에 부딪힐 때마다 한 점씩 얻습니다. 공이 출발 칸으로 돌아오거나 블랙홀에 빠지면 끝납니다. 문제는 최고 점수를 묻습니다. *재생*을 눌러 보세요. 이 판의 답은 {answer=9}입니다.",
    },
  },
  {
    text: "0 0 0 0 0/0 2 0 3 0/0 0 0 0 0/0 1 0 4 0/0 0 0 0 0",
    launch: from(2, 3, "right"),
    ask: "final-count",
    shows: ["data"],
    en: {
      title: "Slopes turn the ball",
      text: "The slope of a triangle turns the ball by a right angle, like a mirror. A program looks the new direction up in a table, by block and direction. Directions are numbered clockwise, with `0` for right.",
      explanation:
        "Four slopes bring it home with {count=4} points. Step through and watch which entry of the direction table lights up.",
    },
    ko: {
      title: "경사면은 공을 꺾는다",
      text: "삼각형의 경사면은 거울처럼 공을 직각으로 꺾습니다. 프로그램에서는 블록 번호와 진행 방향으로 표를 찾아 새 방향을 얻습니다. 방향 번호는 오른쪽이 `0`이고 시계 방향으로 커집니다.",
      explanation:
        "경사면 네 개에서 {count=4}점을 얻고 돌아옵니다. 한 단계씩 넘기며 방향 표의 어느 칸이 켜지는지 보세요.",
    },
  },
  {
    text: "0 0 3 0 0/0 0 0 0 0/0 0 1 0 3/0 0 0 0 0/0 0 0 0 5",
    launch: from(1, 1, "right"),
    ask: "final-count",
    en: {
      title: "Flat sides send it back",
      text: "A square, or a flat side of a triangle, reverses the ball. Every block scores each time it is hit.",
      explanation:
        "The ball scores {count@6=3} on the way out, one at the square on {at@8=(5, 5)}, and the same again on the way back: {count=7}. After a reversal the ball always retraces its path, so `k` slopes give `2k + 1`.",
    },
    ko: {
      title: "평평한 면은 되돌려 보낸다",
      text: "정사각형이나 삼각형의 평평한 면에 맞으면 공은 반대로 갑니다. 블록은 맞을 때마다 점수를 줍니다.",
      explanation:
        "가는 길에 {count@6=3}점, {at@8=(5, 5)}의 정사각형에서 한 점, 오는 길에 다시 그만큼 얻어 {count=7}점입니다. 정반대로 튕긴 공은 늘 온 길을 되짚으므로 경사면 `k`개를 지났다면 `2k + 1`점입니다.",
    },
  },
  {
    text: "0 0 0 0 0/0 0 6 0 0/0 0 0 -1 0/0 6 0 4 0/0 0 0 0 0",
    launch: from(2, 1, "right"),
    step: 1,
    ask: "next-cell",
    en: {
      title: "Wormholes and black holes",
      text: "A ball that enters a wormhole is at once on the other cell with that number, and keeps its direction. That scores nothing. A black hole ends the game.",
      explanation:
        "Entering {entered@2=(2, 3)} and coming out at {at@2=(4, 2)} is one step. Play on: the ball scores {count=1} at the slope, and keeps that score in the black hole.",
    },
    ko: {
      title: "웜홀과 블랙홀",
      text: "웜홀에 들어간 공은 곧바로 같은 번호의 다른 칸으로 옮겨지고 방향은 그대로입니다. 점수는 없습니다. 블랙홀에 빠지면 게임이 끝납니다.",
      explanation:
        "{entered@2=(2, 3)}에 들어가 {at@2=(4, 2)}에서 나오는 것까지가 한 단계입니다. 이어서 재생해 보세요. 경사면에서 {count=1}점을 얻고, 블랙홀에 빠져도 그 점수는 남습니다.",
    },
  },
  {
    text: CROSSING,
    launch: from(2, 3, "right"),
    ask: "final-count",
    en: {
      title: "Home is a cell, not a direction",
      text: "The game ends when the ball enters its launch cell. Follow this launch with your eyes before you answer.",
      explanation:
        "The ball comes back to {at=(2, 3)} from below, and that ends it with {count=3} points. A program that waits for the launch direction too plays on and scores too much.",
    },
    ko: {
      title: "출발 칸이면 방향은 상관없다",
      text: "공이 출발 칸에 들어오면 게임이 끝납니다. 답하기 전에 눈으로 공을 따라가 보세요.",
      explanation:
        "공은 아래에서 {at=(2, 3)}에 들어오고, 그대로 {count=3}점으로 끝납니다. 방향까지 같아야 끝난다고 짠 프로그램은 계속 굴러가 점수를 더 얻습니다.",
    },
  },
  {
    text: "0 0 4 0 0/0 0 0 0 0/0 0 0 0 0/0 0 0 0 0/0 0 0 0 0",
    launch: from(1, 1, "right"),
    ask: "final-count",
    shows: ["data"],
    en: {
      title: "Trap: the wall is a block",
      text: "Think of the wall as a ring of square blocks that the ball really enters. Here a slope on the edge sends the ball straight into it.",
      explanation:
        "Slope, wall, and the *same slope again*: {count=3} points. Coming back from {at@3=(0, 3)}, the ball enters the edge cell anew. Pad the array with `5`s and this needs no special code.",
    },
    ko: {
      title: "함정: 벽도 블록이다",
      text: "벽은 공이 실제로 들어갔다 나오는 정사각형 블록의 테두리라고 생각하세요. 여기서는 가장자리의 경사면이 공을 곧장 벽으로 보냅니다.",
      explanation:
        "경사면, 벽, 그리고 *같은 경사면을 한 번 더*. 모두 {count=3}점입니다. {at@3=(0, 3)}에서 돌아오는 공은 가장자리 칸에 새로 들어갑니다. 배열을 `5`로 둘러싸면 따로 처리할 것이 없습니다.",
    },
  },
  {
    text: "0 0 0 0 0/0 0 6 0 0/0 0 0 0 0/0 0 0 0 6/0 0 0 0 0",
    launch: from(2, 1, "right"),
    step: 3,
    ask: "next-cell",
    en: {
      title: "Trap: a wormhole at the edge",
      text: "The ball came out of the wormhole on {at@2=(4, 5)} and has just bounced off the wall. It is now in the wall cell {at@3=(4, 6)}, moving left.",
      explanation:
        "It enters {entered@4=(4, 5)} again, so the wormhole acts again and puts it on {at@4=(2, 3)}. A program that skips the edge cell after a wall takes another path, and often never ends.",
    },
    ko: {
      title: "함정: 가장자리의 웜홀",
      text: "공이 {at@2=(4, 5)}의 웜홀에서 나와 방금 벽에 부딪혔습니다. 지금은 벽 칸 {at@3=(4, 6)}에서 왼쪽을 향하고 있습니다.",
      explanation:
        "{entered@4=(4, 5)}에 다시 들어가므로 웜홀이 또 작동해 {at@4=(2, 3)}에 놓입니다. 벽에 맞은 뒤 가장자리 칸을 건너뛰는 프로그램은 다른 길로 가고, 끝나지 않을 때도 많습니다.",
    },
  },
  {
    text: "0 -1 5 5 5/-1 5 5 5 5/5 5 5 5 5/5 5 5 5 5/5 5 5 5 5",
    ask: "answer",
    en: {
      title: "Trap: the launch that faces the wall",
      text: "Only the corner is empty, and both its neighbours are black holes. Think of all {launches=4} launches.",
      explanation:
        "Launched straight at the wall, the ball bounces and is home with {answer=1} point. A program that skips such launches is right on nearly every board, and wrong on this one.",
    },
    ko: {
      title: "함정: 벽을 보고 쏘기",
      text: "빈칸은 모서리 하나뿐이고 이웃한 두 칸은 블랙홀입니다. {launches=4}가지 발사를 모두 생각해 보세요.",
      explanation:
        "벽을 향해 쏘면 튕겨 나와 바로 돌아오므로 {answer=1}점입니다. 이런 발사를 빼먹은 프로그램은 거의 모든 판에서 맞고, 이런 판에서만 틀립니다.",
    },
  },
  {
    text: "0 0 3 0 0/0 0 0 0 6/0 0 1 6 0/0 0 0 0 0/0 0 0 0 0",
    launch: from(1, 1, "right"),
    shows: ["code"],
    en: {
      title: "The program",
      text: "One launch is one loop: move, read the cell, test for the end, then bounce or teleport. Walk through it with the *Next line* button until it returns {count=5}. The rest of the program just calls it for every empty cell and direction.",
    },
    ko: {
      title: "프로그램",
      text: "발사 하나가 반복문 하나입니다. 이동하고, 칸을 읽고, 끝인지 보고, 튕기거나 순간 이동합니다. *다음 줄* 버튼으로 점수 {count=5}를 반환할 때까지 따라가 보세요. 나머지 코드는 모든 빈칸과 방향에 대해 이 함수를 부를 뿐입니다.",
    },
  },
  {
    text: WINDING,
    shows: ["search"],
    en: {
      title: "The cost of trying every launch",
      text: "This board has {launches=104} launches, and playing them all takes {plain=2268} steps, mostly over the same winding path. Press play beside *Every launch* below. With `4N²` launches of up to `4N²` steps, the worst case is `O(N⁴)`.",
    },
    ko: {
      title: "모두 쏴 보는 데 드는 비용",
      text: "이 판에는 발사가 {launches=104}가지 있고, 모두 해 보면 {plain=2268}단계가 듭니다. 대부분 같은 굽은 길을 되풀이합니다. 아래 *모든 발사* 옆의 재생 버튼을 눌러 보세요. 발사 `4N²`개가 각각 최대 `4N²`단계이니 최악은 `O(N⁴)`입니다.",
    },
  },
  {
    text: CROSSING,
    launch: from(2, 2, "right"),
    ask: "final-count",
    en: {
      title: "Why a cache goes wrong",
      text: "You have seen this board. One step from now the ball is on {at@1=(2, 3)} moving right, just like the launch that scored {count@7=3}. May we reuse that score?",
      explanation:
        "No. That launch stopped on its own cell; this one rolls through it, hits the wall and comes all the way back: {count=7}. The score depends on the launch cell, not just on cell and direction.",
    },
    ko: {
      title: "메모이제이션이 틀리는 이유",
      text: "앞에서 본 판입니다. 한 단계 뒤에 공은 {at@1=(2, 3)}에서 오른쪽을 향합니다. 아까 {count@7=3}점을 낸 발사와 똑같은 상태입니다. 그 점수를 다시 써도 될까요?",
      explanation:
        "안 됩니다. 그 발사는 자기 출발 칸에서 멈췄지만, 이 공은 그 칸을 지나 벽에 맞고 끝까지 되돌아와 {count=7}점입니다. 점수는 칸과 방향만이 아니라 출발 칸에도 달려 있습니다.",
    },
  },
  {
    text: WINDING,
    shows: ["search"],
    en: {
      title: "Orbits: every score in one pass",
      text: "A step can be undone in only one way, so paths never merge: they form separate *orbits*, and the ball must come home or meet a black hole. Walk each orbit once with a running score, and a launch's score is the gain until its cell next appears. Play *Orbits*: the same map in {orbit=138} steps instead of {plain=2268}. That is `O(N²)`.",
    },
    ko: {
      title: "궤도: 한 번 돌아 모든 점수 구하기",
      text: "한 단계를 거꾸로 돌리는 방법은 하나뿐이라 길은 합쳐지지 않고 서로 다른 *궤도*를 이룹니다. 그래서 공은 반드시 돌아오거나 블랙홀을 만납니다. 궤도를 한 번 돌며 누적 점수를 적으면, 각 발사의 점수는 그 칸이 다시 나올 때까지 늘어난 만큼입니다. *궤도*를 재생해 보세요. {plain=2268}단계 대신 {orbit=138}단계로 같은 지도가 나옵니다. `O(N²)`입니다.",
    },
  },
];

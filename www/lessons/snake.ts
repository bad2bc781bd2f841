import type { Scene } from "./scene";

const TOUR = "8/6/1 3/3 6/6 6/6 3/4 2/4 4/7/5 D/10 D/14 D/16 D/18 D/19 D/20 D";

export const SNAKE: Scene[] = [
  {
    text: TOUR,
    en: {
      title: "The game",
      text: "The snake starts on {at@0=(1, 1)}, facing right, and moves one cell a second. Apples make it longer, and a list of turns steers it. The problem asks for the second in which it crashes. Press *Play*: here that is second {answer=21}.",
    },
    ko: {
      title: "어떤 게임인가",
      text: "뱀은 {at@0=(1, 1)}에서 오른쪽을 보고 출발해 매초 한 칸씩 갑니다. 사과를 먹으면 길어지고, 방향 전환 목록대로 돕니다. 문제는 뱀이 부딪히는 시각을 묻습니다. *재생*을 눌러 보세요. 이 판은 {answer=21}초에 끝납니다.",
    },
  },
  {
    text: "6/0/1/9 D",
    ask: "answer",
    en: {
      title: "The last second counts",
      text: "There are no apples here, and the only turn comes too late. The snake runs straight at the wall.",
      explanation:
        "After {step@5=5} seconds the head is on {at@5=(1, 6)} and still alive. The move that leaves the board is a second too, so the answer is {answer=6}.",
    },
    ko: {
      title: "부딪히는 그 순간도 센다",
      text: "사과는 없고, 하나뿐인 방향 전환은 너무 늦습니다. 뱀은 벽을 향해 곧장 갑니다.",
      explanation:
        "{step@5=5}초에 머리는 {at@5=(1, 6)}에 있고 아직 살아 있습니다. 보드 밖으로 나가는 이동도 세므로 답은 {answer=6}입니다.",
    },
  },
  {
    text: "6/3/1 3/1 4/4 2/1/4 D",
    ask: "final-count",
    en: {
      title: "Head first, then tail",
      text: "Each second the head moves first. On an apple the tail stays, so the snake grows; anywhere else the tail's cell is freed. The entry `4 D` means: turn right once second {turn@0=4} is over.",
      explanation:
        "It eats the two apples in the top row and then heads down, missing the third. It ends {count=3} cells long.",
    },
    ko: {
      title: "머리 먼저, 꼬리는 그다음",
      text: "매초 머리가 먼저 움직입니다. 사과가 있으면 꼬리가 그대로 남아 길어지고, 없으면 꼬리 칸을 비웁니다. `4 D`는 {turn@0=4}초가 끝난 뒤 오른쪽으로 돌라는 뜻입니다.",
      explanation:
        "맨 윗줄의 사과 두 개를 먹고 아래로 내려가므로 나머지 하나는 먹지 못합니다. 마지막 길이는 {count=3}입니다.",
    },
  },
  {
    text: "5/0/3/2 D/4 L/5 L",
    ask: "answer",
    en: {
      title: "Left and right are the snake's",
      text: "`D` turns right and `L` turns left, as the snake sees it, not as you do. The turns here are `2 D`, `4 L` and `5 L`.",
      explanation:
        "Heading down at {at@4=(3, 3)}, the snake has the screen's right on its left. The next `L` sends it up, into the wall in second {answer=8}. With the directions in clockwise order, `D` is `(d + 1) % 4` and `L` is `(d + 3) % 4`.",
    },
    ko: {
      title: "왼쪽, 오른쪽은 뱀 기준",
      text: "`D`는 오른쪽, `L`은 왼쪽 회전입니다. 화면이 아니라 뱀이 보는 방향이 기준입니다. 이 판의 방향 전환은 `2 D`, `4 L`, `5 L`입니다.",
      explanation:
        "{at@4=(3, 3)}에서 아래로 가던 뱀에게 왼쪽은 화면의 오른쪽입니다. 한 번 더 왼쪽으로 돌면 위로 올라가 {answer=8}초에 벽에 부딪힙니다. 방향을 시계 방향으로 나열하면 `D`는 `(d + 1) % 4`, `L`은 `(d + 3) % 4`입니다.",
    },
  },
  {
    text: "5/0/1/3 D",
    step: 2,
    ask: "next-cell",
    en: {
      title: "Trap: the turn comes after the move",
      text: "{step@2=2} seconds have passed, and the list says `3 D`. Second {turn@0=3} is about to begin.",
      explanation:
        "The snake first moves on to {at@3=(1, 4)}, and turns only when that second is over. A program that turns first is one cell off from here on.",
    },
    ko: {
      title: "함정: 회전은 이동한 다음에",
      text: "{step@2=2}초가 지났고, 목록에는 `3 D`가 있습니다. 이제 {turn@0=3}초째가 시작됩니다.",
      explanation:
        "뱀은 먼저 {at@3=(1, 4)}까지 가고, 그 초가 끝난 뒤에야 돕니다. 먼저 도는 프로그램은 여기서부터 한 칸씩 어긋납니다.",
    },
  },
  {
    text: "6/0/2/2 D/3 L",
    ask: "answer",
    en: {
      title: "Trap: times count from the start",
      text: "The turns are `2 D` and `3 L`. Is the number in `3 L` a time on the clock, or a wait since the last turn? And what happens when the list runs out?",
      explanation:
        "It is a time on the clock, so the snake goes down just one cell, to {at@3=(2, 3)}. After the last turn it keeps going, until second {answer=7}.",
    },
    ko: {
      title: "함정: 시각은 시작부터 센다",
      text: "방향 전환은 `2 D`, `3 L`입니다. `3 L`의 숫자는 시작부터 잰 시각일까요, 직전 회전부터 잰 간격일까요? 목록이 끝나면 어떻게 될까요?",
      explanation:
        "시작부터 잰 시각입니다. 그래서 뱀은 {at@3=(2, 3)}까지 한 칸만 내려갑니다. 마지막 회전 뒤에도 계속 가서 {answer=7}초에 끝납니다.",
    },
  },
  {
    text: "4/3/1 2/1 3/2 3/3/2 D/3 D/4 D",
    step: 4,
    ask: "answer",
    en: {
      title: "Trap: the tail cell",
      text: "{step@4=4} seconds have passed. The head is about to enter {entered=(1, 2)}, where the tail is. Does the tail get out of the way in time?",
      explanation:
        "It does not. The head moves first and the collision is tested at once, while the tail is still there. The game ends in second {answer=5}. Test first, free the tail afterwards.",
    },
    ko: {
      title: "함정: 꼬리가 있는 칸",
      text: "{step@4=4}초가 지났습니다. 머리가 꼬리가 있는 {entered=(1, 2)}에 들어가려고 합니다. 꼬리가 제때 비켜 줄까요?",
      explanation:
        "비켜 주지 않습니다. 머리가 먼저 움직이고, 꼬리가 아직 그 자리에 있을 때 충돌을 검사합니다. 그래서 {answer=5}초에 끝납니다. 충돌 검사가 먼저, 꼬리 비우기는 그다음입니다.",
    },
  },
  {
    text: "5/2/1 2/2 3/8/2 D/3 D/4 D/5 D/6 D/7 D/8 D/9 D",
    ask: "final-count",
    en: {
      title: "Trap: the eaten apple",
      text: "From second {turn@0=2} to second {turn@7=9} the snake turns right every second, so it circles over both apple cells again and again.",
      explanation:
        "An apple is gone once it is eaten, so the length stays {count=3} and the snake keeps missing its tail. A program that leaves the apple on the board grows on the next lap and crashes. Few test cases ever visit a cell twice.",
    },
    ko: {
      title: "함정: 이미 먹은 사과",
      text: "{turn@0=2}초부터 {turn@7=9}초까지 매초 오른쪽으로 돕니다. 사과가 있던 두 칸을 몇 번이고 다시 지나가게 됩니다.",
      explanation:
        "사과는 한 번 먹으면 사라지므로 길이는 계속 {count=3}이고, 꼬리를 아슬아슬하게 피합니다. 사과를 지우지 않은 프로그램은 다음 바퀴에서 또 길어져 부딪힙니다. 같은 칸을 두 번 지나는 테스트가 드물어 놓치기 쉽습니다.",
    },
  },
  {
    text: TOUR,
    step: 13,
    shows: ["data"],
    en: {
      title: "Keep the body twice",
      text: "Only the two ends of the body ever change, so it goes in a *deque*: push the head, pop the tail. To ask “is this cell body?” without searching the deque, mark it in a *grid* as well. Step on and watch both; the length is now {count@13=5}.",
    },
    ko: {
      title: "몸은 두 군데에 기록한다",
      text: "몸은 양 끝만 바뀌므로 *덱*에 담습니다. 머리를 넣고 꼬리를 뺍니다. “이 칸이 몸인가?”를 덱을 뒤지지 않고 알려면 *배열*에도 표시해 둡니다. 한 단계씩 넘기며 둘을 함께 보세요. 지금 길이는 {count@13=5}입니다.",
    },
  },
  {
    text: TOUR,
    shows: ["code"],
    en: {
      title: "The program and its cost",
      text: "The loop is the rules in their order: move, test, grow or free the tail, turn. Walk through it with the *Next line* button. No line depends on the snake's length, so each second costs `O(1)`, and this game takes just {answer=21} passes of the loop. Now change the board so that it takes more.",
    },
    ko: {
      title: "프로그램과 시간 복잡도",
      text: "반복문은 규칙의 순서 그대로입니다. 이동, 충돌 검사, 사과 또는 꼬리, 회전. *다음 줄* 버튼으로 따라가 보세요. 뱀의 길이에 비례하는 줄이 없어 매초 `O(1)`이고, 이 판은 반복 {answer=21}번이면 끝납니다. 이제 보드를 고쳐 더 오래 살려 보세요.",
    },
  },
];

// Goals, verdicts and hints in words.
import { describeOutcome, entriesOf, textsOf } from "../check/mistakes";
import { showPoint } from "../engine/replay";
import type { Goal, Hint, Puzzle, Verdict } from "../generated/lab";
import { common, SHAPES } from "../messages/common";
import { counted, messages } from "../messages/language";
import type { Sentences } from "../messages/problems";
import { describeCause } from "../player/sentence";

const blocksOf = (puzzle: Puzzle): string => puzzle.blocks.map((block) => SHAPES[block]).join(" ");
const mistakesOf = (puzzle: Puzzle): string =>
  entriesOf(puzzle.mistakes)
    .map((entry) => textsOf(entry).title)
    .join(", ");

export const goalNames = messages<Record<Goal, string>>(
  {
    "best-launch": "Find the best launch",
    "place-blocks": "Place blocks",
    "when-it-ends": "Say when it ends",
    "eat-in-seconds": "Eat every apple in time",
    "eat-in-turns": "Eat every apple in few turns",
    expose: "Expose a mistake",
  },
  {
    "best-launch": "최고의 발사 찾기",
    "place-blocks": "블록 놓기",
    "when-it-ends": "끝나는 시각 맞히기",
    "eat-in-seconds": "시간 안에 사과 다 먹기",
    "eat-in-turns": "적게 돌며 사과 다 먹기",
    expose: "반례 만들기",
  },
);

const goals = messages<Record<Goal, (puzzle: Puzzle) => string>>(
  {
    "best-launch": () => "Find a launch with the best score: drag from an empty cell.",
    "place-blocks": (p) =>
      `Place at most ${blocksOf(p)} on empty, unlocked cells, so that the best launch scores ${p.target} or more.`,
    "when-it-ends": () => "In which second does this game end?",
    "eat-in-seconds": (p) => `Steer the snake to eat every apple within ${counted(p.target, "second")}.`,
    "eat-in-turns": (p) => `Steer the snake to eat every apple with at most ${counted(p.target, "turn")}.`,
    expose: (p) => `Build a board on which a program with this mistake goes wrong: “${mistakesOf(p)}”.`,
  },
  {
    "best-launch": () => "점수가 가장 높은 발사를 찾으세요. 빈칸에서 쏠 방향으로 끌면 됩니다.",
    "place-blocks": (p) =>
      `잠기지 않은 빈칸에 주어진 블록(${blocksOf(p)})을 놓아 최고 점수를 ${p.target}점 이상으로 만드세요. 다 쓰지 않아도 됩니다.`,
    "when-it-ends": () => "이 게임은 몇 초에 끝날까요?",
    "eat-in-seconds": (p) => `뱀을 조종해 ${p.target}초 안에 사과를 모두 먹으세요.`,
    "eat-in-turns": (p) => `방향 전환 ${p.target}번 안에 사과를 모두 먹으세요.`,
    expose: (p) => `이런 실수를 한 프로그램이 틀리는 보드를 만드세요: “${mistakesOf(p)}”`,
  },
);

const values = messages<Record<Goal, (value: number) => string>>(
  {
    "best-launch": (value) => `a score of ${value}`,
    "place-blocks": (value) => `a score of ${value}`,
    "when-it-ends": (value) => `second ${value}`,
    "eat-in-seconds": (value) => counted(value, "second"),
    "eat-in-turns": (value) => counted(value, "turn"),
    expose: () => "",
  },
  {
    "best-launch": (value) => `${value}점`,
    "place-blocks": (value) => `${value}점`,
    "when-it-ends": (value) => `${value}초`,
    "eat-in-seconds": (value) => `${value}초`,
    "eat-in-turns": (value) => `방향 전환 ${value}번`,
    expose: () => "",
  },
);

/** `amount` is the verdict's number with its unit. */
const verdicts = messages<Sentences<Verdict>>(
  {
    solved: (_, amount) => `Solved: ${amount}.`,
    exposed: (v) =>
      `Solved: the right answer is ${v.right}, and the mistaken program’s is “${describeOutcome(v.mistaken)}”.`,
    "no-launch": () => "Choose a launch first.",
    "score-too-low": (v) => `That scores ${v.score}; more is needed.`,
    "too-early": () => "The snake lives longer than that.",
    "too-late": () => "The snake crashes before that.",
    "apples-left": (v) => `The snake crashes with ${counted(v.count, "apple")} left.`,
    "over-target": (_, amount) => `Every apple is eaten, but it takes ${amount}.`,
    "same-answer": (v) => `Both programs answer ${v.answer} on this board.`,
    unplayable: () => "A wormhole still needs its partner.",
    "board-changed": () => "This puzzle does not allow that change to the board.",
    locked: (v) => `The cell ${showPoint(v.at)} is locked.`,
    "no-such-block": () => "You have no such block left. Erase one to move it.",
    "too-large": (v) => `Keep the board within ${v.size}×${v.size}.`,
  },
  {
    solved: (_, amount) => `성공! ${amount}입니다.`,
    exposed: (v) => `성공! 정답은 ${v.right}, 실수한 프로그램의 결과는 “${describeOutcome(v.mistaken)}”입니다.`,
    "no-launch": () => "먼저 발사할 칸과 방향을 고르세요.",
    "score-too-low": (v) => `${v.score}점입니다. 더 높아야 합니다.`,
    "too-early": () => "뱀은 그보다 오래 삽니다.",
    "too-late": () => "뱀은 그 전에 부딪힙니다.",
    "apples-left": (v) => `사과 ${v.count}개를 남기고 부딪힙니다.`,
    "over-target": (_, amount) => `사과는 다 먹었지만 목표를 넘었습니다(${amount}).`,
    "same-answer": (v) => `이 보드에서는 두 프로그램의 답이 같습니다(${v.answer}).`,
    unplayable: () => "짝이 없는 웜홀이 있습니다.",
    "board-changed": () => "이 퍼즐에서는 보드를 그렇게 바꿀 수 없습니다.",
    locked: (v) => `${showPoint(v.at)} 칸은 잠겨 있습니다.`,
    "no-such-block": () => "그 블록은 남아 있지 않습니다. 옮기려면 먼저 지우세요.",
    "too-large": (v) => `보드는 ${v.size}×${v.size} 이하여야 합니다.`,
  },
);

const hints = messages<Sentences<Hint>>(
  {
    score: (h) => `The best score is ${h.score}.`,
    row: (h) => `Look in row ${h.row}.`,
    cell: (h) => `Launch from ${showPoint(h.at)}.`,
    block: (h) => `Put ${SHAPES[h.block]} on ${showPoint(h.at)}.`,
    turn: (h) => `Turn ${common.side[h.turn.side]} after second ${h.turn.second}.`,
    cause: (h) => `The end: ${describeCause(h.cause)?.toLowerCase()}.`,
    position: (h) => `After second ${h.second} the head is on ${showPoint(h.at)}.`,
    size: (h) => `A ${h.size}×${h.size} board is enough.`,
  },
  {
    score: (h) => `최고 점수는 ${h.score}점입니다.`,
    row: (h) => `${h.row}행을 살펴보세요.`,
    cell: (h) => `${showPoint(h.at)}에서 쏘세요.`,
    block: (h) => `${showPoint(h.at)}에 ${SHAPES[h.block]} 블록을 놓으세요.`,
    turn: (h) => `${h.turn.second}초 뒤에 ${common.side[h.turn.side]}으로 도세요.`,
    cause: (h) => `끝나는 이유: ${describeCause(h.cause)}`,
    position: (h) => `${h.second}초에 머리는 ${showPoint(h.at)}에 있습니다.`,
    size: (h) => `${h.size}×${h.size} 보드면 충분합니다.`,
  },
);

export const quality = messages(
  { optimal: "optimal", found: "best found" },
  { optimal: "최적", found: "찾은 것 중 최선" },
);

export const describeGoal = (puzzle: Puzzle): string => goals[puzzle.goal](puzzle);
const describeValue = (goal: Goal, value: number): string => values[goal](value);
export const describeHint = (hint: Hint): string => hints[hint.code](hint as never, "");
export const describePar = ({ goal, par, isParOptimal }: Puzzle): string =>
  `${describeValue(goal, par)} (${isParOptimal ? quality.optimal : quality.found})`;
export const isSolved = (verdict?: Verdict): boolean => verdict?.code === "solved" || verdict?.code === "exposed";
/** The goals in which the player can do better or worse than a target. */
export const hasTarget = (goal: Goal): boolean => goal === "place-blocks" || goal.startsWith("eat-");

export function describeVerdict(goal: Goal, verdict: Verdict): string {
  const amount = "value" in verdict ? verdict.value : "used" in verdict ? verdict.used : 0;
  return verdicts[verdict.code](verdict as never, describeValue(goal, amount));
}

// The core's problems and notes in words.
import { showPoint } from "../engine/replay";
import type { Item, JudgeLimit, Note, Problem, Remark } from "../generated/core";
import { counted, messages } from "./language";

/** A sentence for every code. `text` is the offending text. */
export type Sentences<Data extends { code: string }> = {
  [Code in Data["code"]]: (data: Extract<Data, { code: Code }>, text: string) => string;
};

const item = messages<Record<Item, string>>(
  {
    "case-count": "the number of cases T",
    size: "the board size N",
    row: "a row of the board",
    cell: "a cell value",
    "black-hole-count": "the number of black holes",
    "apple-count": "the number of apples K",
    apple: "an apple’s row and column",
    "turn-count": "the number of turns L",
    turn: "a turn such as “3 D”",
    second: "a turn’s second X",
  },
  {
    "case-count": "케이스 수 T",
    size: "보드 크기 N",
    row: "보드의 행",
    cell: "칸의 값",
    "black-hole-count": "블랙홀 수",
    "apple-count": "사과 수 K",
    apple: "사과 위치",
    "turn-count": "방향 전환 수 L",
    turn: "방향 전환",
    second: "방향 전환 시각 X",
  },
);

const lines = (what: Item, count: number): string => counted(count, what === "row" ? "row" : `${what} line`);
const found = (text: string): string => (text ? `, but found “${text}”` : "");
const foundKo = (text: string): string => (text ? ` (입력된 값: “${text}”)` : "");

const problems = messages<Sentences<Problem>>(
  {
    empty: () => "There are no numbers to read.",
    binary: () => "This is a binary file, not text. Save the input as plain text.",
    "source-code": () => "This looks like source code. Paste the program’s input instead.",
    "too-large": (p) => `This is larger than the limit of ${p.mebibytes} MiB.`,
    expected: (p, text) => `Expected ${item[p.item]}${found(text)}.`,
    "cut-off": (p) => `The case is cut off: expected ${item[p.item]}.`,
    "line-length": (p) => `Expected ${item[p.item]} (${counted(p.expected, "value")}), but this line has ${p.found}.`,
    "too-few": (p) => `Expected ${lines(p.item, p.announced)}, but the list stops after ${p.found}.`,
    "too-many": (p) => `Expected ${lines(p.item, p.announced)}, but here is one more.`,
    "out-of-range": (p, text) => `Expected ${item[p.item]} within the limit of ${p.min} to ${p.max}${found(text)}.`,
    "wormhole-count": (p) =>
      `Wormhole ${p.number} needs exactly two ends, but has ${p.count}: ${p.cells.map(showPoint).join(", ")}.`,
    "apple-off-board": (p) => `This apple is off the board: rows and columns run from 1 to ${p.size}.`,
    "apple-on-start": () => "An apple cannot be on (1, 1), where the snake starts.",
    "apple-repeated": (p) => `The apple at ${showPoint(p.apple)} is repeated.`,
    "turn-order": (p) => `Turn times must increase, but ${p.second} follows ${p.previous}.`,
    "unknown-turn": (_, text) => `Expected the turn letter L (left) or D (right)${found(text)}.`,
    "either-game": () => "This reads as both Pinball and Snake. Which is it?",
    "needs-game": () => "This is a tiny Pinball board whose T or N is off, or a broken Snake case. Which is it?",
    "answer-or-size": (_, text) => `Is “${text}” an answer, or the size N of a case that is cut off?`,
    "not-judge-layout": (p) => `The judge would write this line as “${p.expected}”.`,
    "outside-judge": (p) => describeLimit(p.limit),
    "not-a-link": () => "This is not a gridstep link.",
    "link-damaged": () => "This link is cut off or damaged. Ask for it again, as a file if it is long.",
    "link-newer": () => "This link was made by a newer version of gridstep. Reload the page to update it.",
  },
  {
    empty: () => "읽을 숫자가 없습니다.",
    binary: () => "텍스트가 아닌 바이너리 파일입니다. 입력을 일반 텍스트로 저장해 주세요.",
    "source-code": () => "소스 코드로 보입니다. 프로그램에 넣을 입력을 붙여 넣어 주세요.",
    "too-large": (p) => `크기 제한인 ${p.mebibytes} MiB를 넘습니다.`,
    expected: (p, text) => `${item[p.item]} 자리에 다른 것이 있습니다${foundKo(text)}.`,
    "cut-off": (p) => `케이스가 중간에 끊겼습니다. ${item[p.item]}부터 빠져 있습니다.`,
    "line-length": (p) => `${item[p.item]}에는 값이 ${p.expected}개 필요한데, 이 줄에는 ${p.found}개 있습니다.`,
    "too-few": (p) => `${item[p.item]} ${p.announced}줄이 필요한데 ${p.found}줄뿐입니다.`,
    "too-many": (p) => `${item[p.item]} ${p.announced}줄이 끝났는데 한 줄이 더 있습니다.`,
    "out-of-range": (p, text) => `${item[p.item]}의 범위는 ${p.min} 이상 ${p.max} 이하입니다${foundKo(text)}.`,
    "wormhole-count": (p) =>
      `${p.number}번 웜홀은 정확히 두 개여야 하는데 ${p.count}개입니다: ${p.cells.map(showPoint).join(", ")}.`,
    "apple-off-board": (p) => `사과가 보드 밖에 있습니다. 행과 열은 1부터 ${p.size}까지입니다.`,
    "apple-on-start": () => "뱀이 출발하는 (1, 1)에는 사과를 놓을 수 없습니다.",
    "apple-repeated": (p) => `${showPoint(p.apple)}의 사과가 두 번 나옵니다.`,
    "turn-order": (p) => `방향 전환 시각은 계속 커져야 하는데, ${p.previous}초 다음에 ${p.second}초가 나옵니다.`,
    "unknown-turn": (_, text) => `방향은 L(왼쪽) 또는 D(오른쪽)여야 합니다${foundKo(text)}.`,
    "either-game": () => "핀볼로도, 뱀으로도 읽을 수 있습니다. 어느 쪽인가요?",
    "needs-game": () => "T나 N이 맞지 않는 작은 핀볼 보드이거나, 잘못된 뱀 입력입니다. 어느 쪽인가요?",
    "answer-or-size": (_, text) => `마지막의 “${text}”: 정답인가요, 아니면 중간에 끊긴 케이스의 크기 N인가요?`,
    "not-judge-layout": (p) => `채점 서버라면 이 줄을 이렇게 씁니다: “${p.expected}”`,
    "outside-judge": (p) => describeLimit(p.limit),
    "not-a-link": () => "gridstep 링크가 아닙니다.",
    "link-damaged": () => "링크가 잘렸거나 손상되었습니다. 다시 받아 보세요. 긴 링크는 파일로 받는 편이 안전합니다.",
    "link-newer": () => "더 새로운 gridstep에서 만든 링크입니다. 새로 고침해서 업데이트해 주세요.",
  },
);

const remarks = messages<Sentences<Remark>>(
  {
    "skipped-label": () => "Skipped a line of text.",
    "skipped-remark": () => "Skipped a remark after the values.",
    "values-after-label": () => "Read the numbers after a label as values.",
    "comment-marks": () => "Read the values behind a comment mark.",
    punctuation: () => "Took commas, brackets or quotes as separators.",
    spelling: () => "Read a value that the judge would spell differently.",
    "right-as-r": () => "Read R as a right turn, which the judge writes D.",
    "split-minus": () => "Read “- 1” as -1.",
    "one-line": () => "Read a case whose values run on in one line.",
    "missing-count": () => "T is missing; read the boards that are there.",
    "missing-size": (r) => `N is missing; took ${r.size} from the rows.`,
    "wrong-count": (r) => `T is ${r.announced}, but found ${counted(r.found, "board")}.`,
    "wrong-size": (r) => `Took the size ${r.size} from the rows, although this line says ${r.announced}.`,
    "another-input": () => "Another input starts here; its cases are numbered on.",
    "answer-kept": () => "Kept an expected answer to compare with.",
    "answer-without-case": () => "Skipped an answer that has no case.",
    "outside-judge": (r) => `Case ${r.case + 1}: ${describeLimit(r.limit)}`,
  },
  {
    "skipped-label": () => "설명 줄을 건너뛰었습니다.",
    "skipped-remark": () => "값 뒤의 설명을 건너뛰었습니다.",
    "values-after-label": () => "이름표 뒤의 숫자를 값으로 읽었습니다.",
    "comment-marks": () => "주석 기호 뒤의 값을 읽었습니다.",
    punctuation: () => "쉼표, 괄호, 따옴표를 구분자로 보았습니다.",
    spelling: () => "채점 서버와 표기가 다른 값을 읽었습니다.",
    "right-as-r": () => "R을 오른쪽 회전(D)으로 읽었습니다.",
    "split-minus": () => "“- 1”을 -1로 읽었습니다.",
    "one-line": () => "한 줄에 이어 쓴 케이스를 읽었습니다.",
    "missing-count": () => "T가 없어서 있는 보드만 읽었습니다.",
    "missing-size": (r) => `N이 없어서 행을 세어 ${r.size}×${r.size} 보드로 읽었습니다.`,
    "wrong-count": (r) => `T는 ${r.announced}인데 보드는 ${r.found}개입니다.`,
    "wrong-size": (r) => `이 줄의 값은 ${r.announced}이지만, 행을 세어 ${r.size}×${r.size} 보드로 읽었습니다.`,
    "another-input": () => "새 입력이 시작됩니다. 케이스 번호는 이어서 매깁니다.",
    "answer-kept": () => "적혀 있는 정답을 비교용으로 보관했습니다.",
    "answer-without-case": () => "해당하는 케이스가 없는 정답을 건너뛰었습니다.",
    "outside-judge": (r) => `${r.case + 1}번 케이스: ${describeLimit(r.limit)}`,
  },
);

const t = messages(
  {
    limit: (l: JudgeLimit) => `Outside the judge’s limits, where ${item[l.item]} is ${l.min} to ${l.max}.`,
    line: (line: number) => `Line ${line}: `,
    more: (count: number) => ` (${count} more like it)`,
  },
  {
    limit: (l) => `원래 문제의 제한(${item[l.item]}: ${l.min}~${l.max})을 벗어납니다.`,
    line: (line) => `${line}번째 줄: `,
    more: (count) => ` (외 ${count}곳)`,
  },
);

export const describeLimit = (limit: JudgeLimit): string => t.limit(limit);
export const describeProblem = (problem: Problem, text = ""): string => problems[problem.code](problem as never, text);

export function describeNote({ remark, line, count }: Note): string {
  return (line ? t.line(line) : "") + remarks[remark.code](remark as never, "") + (count > 1 ? t.more(count - 1) : "");
}

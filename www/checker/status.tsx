// Shown while there is no verdict: what to do next, the progress of the check, or why it cannot run.

import type { VNode } from "preact";
import type { BoardViewModel } from "../screens/shared/view-model";
import { counted, localize, messages } from "../ui/language";
import { isTouch, isWide } from "../ui/media";
import type { Checker } from "./checker";
import { WrongExample } from "./example";
import { HelperOffer, HelperSetup } from "./java/setup";
import { FurtherRound, KitSteps } from "./kit";
import type { Status } from "./run/program-runner";

/** A shorter text may be a program that is still being typed, so it gets no warning about an unknown language. */
const MIN_LENGTH_TO_DETECT = 80;

const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);

const t = messages(
  {
    title: "Why is my program wrong?",
    steps: (game: string) => [
      `Paste your ${game} program, or open its file. For another problem, change the list at the top.`,
      "Press Check. gridstep runs it on hundreds of inputs.",
      "See a small input that it gets wrong, and the likely mistake.",
    ],
    unknown: "This does not look like Java, Python, C or C++. Choose its language, or run it yourself.",
    tooLong: "This is far too long for a solution. Is it the right file?",
    downloading: (name: string, done: number, total: number) =>
      `Downloading ${name}, the first time only: ${megabytes(done)} of ${megabytes(total)} MB`,
    runtime: { python: "Python", other: "the C++ compiler" },
    states: {
      starting: "Starting…",
      compiling: "Compiling…",
      timing: "Every answer was right. Comparing its speed with our solution’s…",
      following: "Recording your program’s arrays…",
    },
    searching: (cases: number) => `Looking for a wrong answer: ${counted(cases, "case")} so far`,
    shrinking: "Found a failing input. Looking for a smaller one…",
    cannotRun: {
      download: "The download failed. It needs a connection the first time; check that, and try again.",
      "single-file": "This single-file copy of gridstep cannot run this language. Use the web page instead.",
      runtime:
        "This browser could not run the program, perhaps for lack of memory. That does not mean that your program is wrong.",
      helper: "The Java helper did not finish this run. Try again, or start the helper again.",
    },
    byHand: "Run it yourself",
    phone: "A phone cannot run Java. Run the test file in an online IDE, or open this page on a computer with a JDK.",
  },
  {
    title: "예제는 맞는데 왜 틀릴까?",
    steps: (game) => [
      `내 ${game} 코드를 붙여넣거나 파일을 여세요. 다른 문제라면 맨 위 목록에서 고르세요.`,
      "검사하기를 누르면 수백 개의 입력으로 실행해 봅니다.",
      "틀리는 작은 입력(반례)과 의심되는 실수를 확인하세요.",
    ],
    unknown: "Java, Python, C, C++ 코드가 아닌 것 같습니다. 언어를 고르거나 직접 실행해 보세요.",
    tooLong: "풀이라고 보기에는 너무 깁니다. 파일이 맞는지 확인해 주세요.",
    downloading: (name, done, total) =>
      `${name} 다운로드 중 (처음 한 번만): ${megabytes(done)} / ${megabytes(total)} MB`,
    runtime: { python: "Python", other: "C++ 컴파일러" },
    states: {
      starting: "준비 중…",
      compiling: "컴파일 중…",
      timing: "모두 통과했습니다. 예시 코드와 시간을 비교하는 중…",
      following: "내 코드의 배열을 기록하는 중…",
    },
    searching: (cases) => `반례를 찾는 중: 케이스 ${cases}개 확인`,
    shrinking: "반례를 찾았습니다. 더 작게 줄이고 다시 확인하는 중…",
    cannotRun: {
      download: "다운로드에 실패했습니다. 처음 한 번은 인터넷 연결이 필요합니다. 연결을 확인하고 다시 해 보세요.",
      "single-file": "이 언어는 웹 버전에서만 실행됩니다. 파일 하나에 담기에는 너무 큽니다.",
      runtime: "이 브라우저에서 코드를 실행하지 못했습니다. 메모리가 부족했을 수 있습니다. 코드의 잘못은 아닙니다.",
      helper: "Java 도우미가 실행을 끝내지 못했습니다. 다시 해 보거나 도우미를 다시 시작하세요.",
    },
    byHand: "직접 실행해서 검사하기",
    phone:
      "휴대폰에서는 Java를 실행할 수 없습니다. 검사 코드를 온라인 IDE에서 실행하거나, JDK가 있는 컴퓨터에서 이 페이지를 여세요.",
  },
);

type Working = Exclude<Status, { state: "cannot-run" }>;

/**
 * The progress bar advances in stages. Without a GPU, a constantly animated bar takes half of the compiler's CPU time.
 */
function partDone(status: Working): number {
  if (status.state === "downloading") return status.done / status.total;
  if (status.state === "running") return status.phase === "search" ? 0.6 : 0.75;
  return { starting: 0.1, compiling: 0.3, timing: 0.9, following: 0.9 }[status.state];
}

export function describeStatus(status: Working): string {
  if (status.state === "downloading")
    return t.downloading(t.runtime[status.language === "python" ? "python" : "other"], status.done, status.total);
  if (status.state === "running") return status.phase === "search" ? t.searching(status.cases) : t.shrinking;
  return t.states[status.state];
}

interface Props {
  model: BoardViewModel;
  checker: Checker;
}

/** Says why the page cannot run a program, and offers to check it by hand. */
function ByHandInstead({ model, text }: { model: BoardViewModel; text: string }): VNode {
  return (
    <p class="warning">
      {text}{" "}
      {model.tab.value !== "watch" && (
        <button type="button" class="link" onClick={() => (model.tab.value = "by-hand")}>
          {t.byHand}
        </button>
      )}
    </p>
  );
}

export function RunStatus({ model, status }: { model: BoardViewModel; status: Status }): VNode {
  if (status.state === "cannot-run")
    return (
      <ByHandInstead
        model={model}
        text={typeof status.why === "string" ? t.cannotRun[status.why] : localize(status.why)}
      />
    );
  const text = describeStatus(status);
  return (
    <>
      <p aria-hidden="true">{text}</p>
      <progress aria-label={text} value={partDone(status)} />
    </>
  );
}

export function CheckStatus({ model, checker }: Props): VNode | null {
  const [status, language] = [checker.runner.status.value, checker.language.value];
  const isHelperGone = status?.state === "cannot-run" && checker.needsKit.value;
  if (status && !isHelperGone) return <RunStatus model={model} status={status} />;
  if (checker.report.value)
    return (
      <>
        {checker.kit.value?.isFurther && <FurtherRound />}
        {checker.needsKit.value && <HelperOffer />}
      </>
    );
  if (checker.detected.value.isTooLong) return <p class="warning">{t.tooLong}</p>;
  // A phone cannot run the helper.
  if (checker.kit.value && isTouch.value && !isWide.value)
    return (
      <>
        <p>{t.phone}</p>
        <KitSteps />
        <HelperOffer />
      </>
    );
  if (checker.kit.value)
    return (
      <>
        <HelperSetup />
        <KitSteps />
      </>
    );
  return (
    <>
      <h2>{t.title}</h2>
      {!language && checker.source.value.trim().length > MIN_LENGTH_TO_DETECT ? (
        <ByHandInstead model={model} text={t.unknown} />
      ) : (
        <ol class="steps">
          {t.steps(model.app.gameNames.value[model.store.game.value]).map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
      )}
      {!checker.source.value.trim() && <WrongExample model={model} checker={checker} />}
    </>
  );
}

// The student's view of homework: the answer saved for each scene, and the link for handing everything in.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { limits } from "../../engine/core";
import type { Reply } from "../../engine/types";
import { common } from "../../ui/common";
import { showPoint } from "../../ui/counting";
import { Dialog } from "../../ui/dialog";
import { download } from "../../ui/download";
import { CopyButton } from "../../ui/fields";
import { messages } from "../../ui/language";
import { notify } from "../../ui/notices";
import { TextField } from "../../ui/text-field";
import { pageAddress } from "../../work/links";
import type { Homework } from "./homework";
import type { LessonPlayer } from "./lesson-player";
import "./lessons.css";

const t = messages(
  {
    answer: "Your answer",
    counts: {
      prediction: "Homework: your first try counts, and looking at the answer counts as wrong.",
      puzzle: "Homework: check as often as you like.",
    },
    noted: (what: string) => `Saved to hand in: ${what}`,
    looked: "looked at the answer",
    attempt: "an attempt that does not solve it",
    solution: "your solution",
    unsaved: "This browser cannot save your answers. Hand them in before you close the page.",
    handIn: "Hand in",
    name: "Your name",
    missing: "Not answered yet:",
    complete: "✓ Every question has an answer.",
    needsName: "Write your name to get the link.",
    how: "Send this link to your teacher. It holds your name and your answers. gridstep does not send it for you.",
    link: "Hand-in link",
    copy: "Copy the link",
    long: "Chat apps may cut a link this long. Send the file instead.",
    file: "Save as a file",
    clear: "Clear for the next student",
    sure: "The name and all the answers will be gone for good. Send the link first.",
    confirm: "Clear them",
    cleared: "The name and the answers are cleared.",
  },
  {
    answer: "내 답",
    counts: {
      prediction: "숙제: 처음 낸 답이 기록되며, 정답을 먼저 보면 틀린 것으로 칩니다.",
      puzzle: "숙제: 몇 번이든 채점해 볼 수 있습니다.",
    },
    noted: (what) => `제출할 답: ${what}`,
    looked: "정답을 봄",
    attempt: "아직 성공하지 못한 풀이",
    solution: "성공한 풀이",
    unsaved: "이 브라우저에는 답을 저장할 수 없습니다. 페이지를 닫기 전에 제출하세요.",
    handIn: "제출하기",
    name: "이름",
    missing: "아직 답하지 않은 장면:",
    complete: "✓ 모든 문제에 답했습니다.",
    needsName: "이름을 쓰면 링크가 만들어집니다.",
    how: "이 링크를 선생님께 보내세요. 이름과 답이 담겨 있으며, 자동으로 전송되지 않습니다.",
    link: "제출 링크",
    copy: "링크 복사",
    long: "링크가 길어 메신저에서 잘릴 수 있습니다. 파일로 보내세요.",
    file: "파일로 저장",
    clear: "다음 학생을 위해 지우기",
    sure: "이름과 모든 답이 완전히 지워집니다. 먼저 링크를 보내세요.",
    confirm: "지우기",
    cleared: "이름과 답을 지웠습니다.",
  },
);

export const handInLabel = (): string => t.handIn;

/** Formats a student's reply, without saying whether it is correct. */
export function showReply(reply: Reply): string {
  if (typeof reply === "string") return reply === "looked" ? t.looked : "";
  if ("attempt" in reply) return t.attempt;
  return "cell" in reply ? showPoint(reply.cell) : "number" in reply ? String(reply.number) : reply.words;
}

export function SavedReply({ homework, scene }: { homework: Homework; scene: number }): VNode | null {
  const [kind, reply = "blank"] = [homework.askedAt(scene)?.kind, homework.replyAt(scene)];
  if (!kind) return null;
  return (
    <div class="stack for-student" data-testid="noted">
      {kind === "written" ? (
        <TextField
          label={t.answer}
          isLong
          value={showReply(reply)}
          onInput={(words) => homework.answer(scene, words ? { words } : "blank")}
        />
      ) : (
        <p class="small muted">
          {reply === "blank" ? t.counts[kind] : t.noted(homework.isSolved(scene) ? t.solution : showReply(reply))}
        </p>
      )}
      {homework.isUnsaved.value && <p class="wrong">{t.unsaved}</p>}
    </div>
  );
}

function ClearButton({ lessonPlayer }: { lessonPlayer: LessonPlayer }): VNode {
  const isAsking = useSignal(false);
  const clear = (): void => {
    lessonPlayer.clearHomework();
    notify({ text: () => t.cleared });
  };
  return (
    <>
      <button
        type="button"
        class="quiet"
        aria-expanded={isAsking.value}
        onClick={() => (isAsking.value = !isAsking.value)}
      >
        {t.clear}
      </button>
      {isAsking.value && (
        <div class="row warning confirm" role="alert">
          <span class="grow">{t.sure}</span>
          <button type="button" onClick={clear}>
            {t.confirm}
          </button>
          <button type="button" class="quiet" onClick={() => (isAsking.value = false)}>
            {common.cancel}
          </button>
        </div>
      )}
    </>
  );
}

export function HandInDialog({ lessonPlayer, homework }: { lessonPlayer: LessonPlayer; homework: Homework }): VNode {
  const [link, missing] = [pageAddress() + homework.link.value, homework.missing.value];
  return (
    <Dialog title={t.handIn} onClose={lessonPlayer.stopHandingIn}>
      {missing.length === 0 ? (
        <p class="right">{t.complete}</p>
      ) : (
        <div class="warning missing" data-testid="missing">
          {t.missing}
          {missing.map((scene) => (
            <button key={scene} type="button" class="link prose" onClick={() => lessonPlayer.goTo(scene)}>
              {scene + 1}. {lessonPlayer.openLesson.value?.titleAt(scene)}
            </button>
          ))}
        </div>
      )}
      <TextField label={t.name} value={homework.name.value} onInput={homework.rename} />
      {homework.name.value.trim() ? (
        <>
          <p>{t.how}</p>
          <input readOnly aria-label={t.link} value={link} onFocus={(event) => event.currentTarget.select()} />
          {link.length > limits().safeLink && <p class="warning">{t.long}</p>}
          <div class="row">
            <CopyButton text={() => link} label={t.copy} kind="primary" />
            <button type="button" onClick={() => download("hand-in.gridstep.txt", `${link}\n`)}>
              {t.file}
            </button>
            <ClearButton lessonPlayer={lessonPlayer} />
          </div>
        </>
      ) : (
        <p class="muted">{t.needsName}</p>
      )}
    </Dialog>
  );
}

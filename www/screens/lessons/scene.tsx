// A scene's text and question, and the way to the next.

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Caption, Doc, Lesson } from "../../engine/types";
import { presenterText } from "../../parts/player/presenter";
import { recounted } from "../../ui/counting";
import { language, messages } from "../../ui/language";
import { Stressed } from "../../ui/stressed";
import { sameCase } from "../../work/store";
import type { Desk } from "../desk/desk";
import { Prediction } from "../desk/predict";
import type { Followed } from "./course";
import { withFacts } from "./facts";

const t = messages(
  {
    scene: (number: number) => `Scene ${number}`,
    previous: "Previous",
    next: "Next",
    finish: "Finish",
    edit: "Edit",
    edited: "You have changed this board, so the text may no longer fit.",
    restore: "Restore it",
  },
  {
    scene: (number) => `장면 ${number}`,
    previous: "이전",
    next: "다음",
    finish: "마치기",
    edit: "편집",
    edited: "보드를 수정해서 설명과 다를 수 있습니다.",
    restore: "원래대로",
  },
);

interface Props {
  desk: Desk;
  followed: Followed;
  /** Of the lesson. */
  name: string;
  onOpen: (scene: Doc | undefined) => void;
  onEdit: (lesson: Lesson) => void;
}

export function SceneCard({ desk, followed, name, onOpen, onEdit }: Props): VNode {
  const [{ store, session }, { presenter }, { index, count, ready, own }] = [desk, desk.room, followed];
  const caption: Partial<Caption> = ready?.[language.value] ?? store.doc.value.caption ?? {};
  // Only our own texts have markup.
  const show = (text?: string): VNode | string | undefined =>
    ready && text ? <Stressed text={recounted(withFacts(text))} /> : text;
  const original = useMemo(() => followed.sceneAt(index), [followed])?.cases[store.doc.value.selected];
  const isEdited = !original || !sameCase(original, store.current.value);
  const asks = store.study.value?.question !== undefined;
  const goToScene = (to: number): void => onOpen(followed.sceneAt(to));
  return (
    <section class="stack scene" data-testid="scene" aria-labelledby="scene-title">
      <div class="heading small muted">
        <span class="grow">
          {name} · {index + 1} / {count}
        </span>
        {own && !presenter.isOn.value && (
          <button type="button" class="quiet" onClick={() => onEdit(own)}>
            {t.edit}
          </button>
        )}
        <button type="button" class="quiet" onClick={presenter.toggle}>
          {presenter.isOn.value ? presenterText.leave : presenterText.enter}
        </button>
      </div>
      <div class="stack" aria-live="polite">
        <h2 id="scene-title">{caption.title || t.scene(index + 1)}</h2>
        <p class="prose">{show(caption.text)}</p>
      </div>
      <Prediction
        desk={desk}
        wording={show(caption.question)}
        explanation={isEdited ? undefined : show(caption.explanation)}
      />
      {!asks && caption.question && (
        <p class="prose prediction">
          <b>{caption.question}</b>
        </p>
      )}
      {!asks && caption.explanation && (
        <details key={store.opening.value}>
          <summary>{presenterText.answer}</summary>
          <p class="prose">{caption.explanation}</p>
        </details>
      )}
      {isEdited && (
        <p class="warning small">
          {t.edited}{" "}
          <button type="button" class="link" onClick={() => goToScene(index)}>
            {t.restore}
          </button>
        </p>
      )}
      <div class="row">
        <button type="button" disabled={index === 0} onClick={() => goToScene(index - 1)}>
          {t.previous}
        </button>
        <progress class="grow" aria-label={t.scene(index + 1)} value={index + 1} max={count} />
        <button
          type="button"
          class={desk.player.canSeek.value ? "primary" : undefined}
          onClick={() => (index + 1 < count ? goToScene(index + 1) : session.goTo("lessons"))}
        >
          {index + 1 < count ? t.next : t.finish}
        </button>
      </div>
    </section>
  );
}

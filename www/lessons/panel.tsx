// The scene being followed, or else the choice of lessons.
import { changeOwn } from "./own";
import "./lessons.css";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { doc, opened } from "../document/store";
import type { Caption, GameId, Lesson } from "../generated/core";
import { common } from "../messages/common";
import { language, messages } from "../messages/language";
import { play } from "../player/player";
import { clicker, isPresenting, presenterText, togglePresenter } from "../player/presenter";
import { Prediction, reveal } from "../predict/panel";
import { isHidden } from "../predict/state";
import { goToSection } from "../sections";
import { Stressed } from "../ui/stressed";
import { Author } from "./author";
import { BUILT_IN, builtIn, goToScene, isSceneEdited, position, startLesson } from "./course";
import { withFacts } from "./scene";

const t = messages(
  {
    title: "Lessons",
    lesson: (game: string) => `${game} lesson`,
    about: {
      pinball: "Bounces, wormholes, three traps, and from O(N⁴) to O(N²).",
      snake: "The order of a second, four traps, and the deque.",
    },
    scenes: (count: number) => `${count} scenes`,
    scene: (number: number) => `Scene ${number}`,
    previous: "Previous",
    next: "Next",
    finish: "Finish",
    edit: "Edit",
    edited: "You have changed this board, so the text may no longer fit.",
    restore: "Restore it",
  },
  {
    title: "수업",
    lesson: (game) => `${game} 수업`,
    about: {
      pinball: "반사와 웜홀, 세 가지 함정, O(N⁴)에서 O(N²)까지.",
      snake: "1초 안의 순서, 네 가지 함정, 그리고 덱.",
    },
    scenes: (count) => `장면 ${count}개`,
    scene: (number) => `장면 ${number}`,
    previous: "이전",
    next: "다음",
    finish: "마치기",
    edit: "고치기",
    edited: "보드를 고쳤기 때문에 설명과 다를 수 있습니다.",
    restore: "원래대로",
  },
);

/** A clicker has two buttons, so forward first answers an open question, and a scene without one plays itself. */
function click(by: 1 | -1): void {
  if (by > 0 && isHidden.peek() && isPresenting.peek()) {
    reveal();
    return;
  }
  goToScene((position.peek()?.index ?? 0) + by);
  if (isPresenting.peek() && !isHidden.peek()) play();
}

function takeOver(lesson: Lesson): void {
  changeOwn({ ...lesson, current: 0 }, true);
  goToSection("lessons");
}

function SceneCard({ index, count }: { index: number; count: number }): VNode {
  useLayoutEffect(() => {
    clicker.value = click;
    return () => (clicker.value = undefined);
  }, []);
  const [known, { lesson }] = [builtIn.value, doc.value];
  const caption: Partial<Caption> = known?.scene[language.value] ?? doc.value.caption ?? {};
  // Only our own texts have markup.
  const show = (text?: string): VNode | string | undefined =>
    known && text ? <Stressed text={withFacts(text)} /> : text;
  const openings = opened.value.count;
  const isEdited = isSceneEdited.value;
  return (
    <section class="card scene" data-testid="scene" aria-labelledby="scene-title">
      <div class="heading small muted">
        <span class="grow">
          {known ? t.lesson(common.game[known.game]) : lesson?.title} · {index + 1} / {count}
        </span>
        {lesson && !isPresenting.value && (
          <button type="button" class="quiet" onClick={() => takeOver(lesson)}>
            {t.edit}
          </button>
        )}
        <button type="button" class="quiet" onClick={togglePresenter}>
          {isPresenting.value ? presenterText.leave : presenterText.enter}
        </button>
      </div>
      <div class="stack" aria-live="polite">
        <h2 id="scene-title">{caption.title || t.scene(index + 1)}</h2>
        <p class="prose">{show(caption.text)}</p>
      </div>
      <Prediction
        key={openings}
        wording={show(caption.question)}
        explanation={isEdited ? undefined : show(caption.explanation)}
      />
      {!doc.value.question && caption.question && (
        <p class="prose prediction">
          <b>{caption.question}</b>
        </p>
      )}
      {!doc.value.question && caption.explanation && (
        <details key={openings}>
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
          class={isHidden.value ? undefined : "primary"}
          onClick={() => (index + 1 < count ? goToScene(index + 1) : goToSection("lessons"))}
        >
          {index + 1 < count ? t.next : t.finish}
        </button>
      </div>
    </section>
  );
}

export function LessonsPanel(): VNode {
  if (position.value) return <SceneCard {...position.value} />;
  return (
    <>
      <section class="card leading" aria-labelledby="lessons-title">
        <h2 id="lessons-title">{t.title}</h2>
        {(Object.keys(BUILT_IN) as GameId[]).map((game) => (
          <button key={game} type="button" class="offer" onClick={() => startLesson(game)}>
            <b>{t.lesson(common.game[game])}</b> <span class="muted small">{t.scenes(BUILT_IN[game].length)}</span>
            <p class="small">{t.about[game]}</p>
          </button>
        ))}
      </section>
      <Author />
    </>
  );
}

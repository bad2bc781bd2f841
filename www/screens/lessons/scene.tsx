// A scene's text and question, with buttons to reach the other scenes. Presenter mode shows a short version of the
// text.

import type { VNode } from "preact";
import type { Caption } from "../../engine/types";
import { presenterText } from "../../parts/player/presenter";
import { renumbered } from "../../ui/counting";
import { language, messages } from "../../ui/language";
import { clipped, LongText } from "../../ui/long-text";
import { RichText } from "../../ui/rich-text";
import { ownLessons } from "../../work/lessons";
import { Attempt } from "../shared/attempt";
import { Prediction } from "../shared/predict";
import type { BoardViewModel } from "../shared/view-model";
import { withFacts } from "./facts";
import { HandInDialog, handInLabel, SavedReply } from "./hand-in";
import type { LessonPlayer } from "./lesson-player";
import { lessonName, type OpenLesson } from "./open-lesson";
import { scoreOf } from "./score";

const t = messages(
  {
    scenes: "Scenes",
    previous: "Previous",
    next: "Next",
    finish: "Finish",
    edit: "Edit",
    whatIf: "Change the board",
    trying: "You can change this board as you like. The scene stays as it is.",
    back: "Back to the scene",
    score: (right: number, asked: number) => `You got ${right} of ${asked} questions right on the first try.`,
    write: "Write the program and check it",
  },
  {
    scenes: "장면 목록",
    previous: "이전",
    next: "다음",
    finish: "마치기",
    edit: "편집",
    whatIf: "보드 바꿔 보기",
    trying: "보드를 마음대로 바꿔도 원래 장면은 그대로입니다.",
    back: "장면으로 돌아가기",
    score: (right, asked) => `${asked}문제 중 ${right}문제를 한 번에 맞혔습니다.`,
    write: "직접 구현하고 검사하기",
  },
);

interface Props {
  model: BoardViewModel;
  lessonPlayer: LessonPlayer;
  openLesson: OpenLesson;
}

/** Renders the markup in a built-in text. Text written by users has no markup. */
const renderMarkup = (text: string): VNode => <RichText text={renumbered(withFacts(text))} />;

export function Recap({ text }: { text: string }): VNode {
  return (
    <ul class="recap prose">
      {text.split("\n").map((point) => (
        <li key={point}>{renderMarkup(point)}</li>
      ))}
    </ul>
  );
}

export function WhatIfCard({ lessonPlayer, openLesson }: Omit<Props, "model">): VNode {
  return (
    <section class="stack" data-testid="scene" aria-labelledby="scene-title">
      <h2 id="scene-title" class="headline above-board">
        {openLesson.titleAt(openLesson.index)}
      </h2>
      <p class="warning above-board">{t.trying}</p>
      <button type="button" class="primary" onClick={lessonPlayer.reopen}>
        {t.back}
      </button>
    </section>
  );
}

function SceneText({ model, lessonPlayer, openLesson: { builtInScene } }: Props): VNode {
  const { app, store, quiz } = model;
  const isSlide = app.presenter.isOn.value;
  const caption: Partial<Caption> = builtInScene?.[language.value] ?? store.doc.value.caption ?? {};
  const show = (text?: string): VNode | undefined =>
    text ? builtInScene ? renderMarkup(text) : <LongText text={text} /> : undefined;
  const text = isSlide ? (builtInScene?.[language.value].slide ?? caption.text?.split("\n", 1)[0]) : caption.text;
  const asks = store.simulation.value?.question !== undefined;
  const isExplained = caption.explanation && (asks ? quiz.reply.value : lessonPlayer.isExplained.value);
  return (
    <>
      {/* On a slide, the text is hidden to make room for the explanation. */}
      {text && !(isSlide ? isExplained : builtInScene?.role === "recap") && (
        <p class="prose text above-board" aria-live="polite">
          {show(text)}
        </p>
      )}
      {store.puzzle.value && (
        <Attempt
          key={store.openKey.value}
          model={model}
          puzzle={store.puzzle.value}
          isHomework={lessonPlayer.homework.value !== undefined}
        />
      )}
      <Prediction model={model} wording={show(caption.question)} explanation={show(caption.explanation)} />
      {!asks && (caption.question || caption.explanation) && (
        <div class="stack prediction">
          <p class="prose">{caption.question && <b>{show(caption.question)}</b>}</p>
          {isExplained ? (
            <p class="prose">{show(caption.explanation)}</p>
          ) : (
            caption.explanation &&
            !lessonPlayer.homework.value && (
              <button type="button" class="link" onClick={lessonPlayer.explain}>
                {presenterText.answer}
              </button>
            )
          )}
        </div>
      )}
    </>
  );
}

function Ending({ model: { session }, openLesson }: Omit<Props, "lessonPlayer">): VNode {
  const { right, asked } = scoreOf(openLesson);
  return (
    <div class="stack prediction for-student">
      <b data-testid="score">{asked > 0 && t.score(right, asked)}</b>
      <button type="button" class="primary" onClick={() => session.goTo("check")}>
        {t.write}
      </button>
    </div>
  );
}

export function SceneCard(props: Props): VNode {
  const { model, lessonPlayer, openLesson } = props;
  const [{ app, store, player }, { index, count, builtInScene, own }] = [model, openLesson];
  const { presenter } = app;
  const isLast = index + 1 === count;
  const homework = lessonPlayer.homework.value;
  const isEnding = builtInScene ? builtInScene.role === "recap" : isLast && player.canSeek.value && !homework;
  // Editing the lesson or changing the board would show a student the homework answer.
  const canEdit = own && (!homework || lessonPlayer.isAuthor.value);
  const canChange = !store.puzzle.value && homework?.replyAt(index) !== "blank";
  const edit = (): void => {
    if (own) ownLessons.takeOver(own);
    ownLessons.edit(index);
    model.session.goTo("writing");
  };
  return (
    <section class="card scene" data-testid="scene" aria-labelledby="scene-title">
      <div class="heading small muted scene-position above-board">
        <label class="scene-list">
          <span>
            {clipped(own?.title) || lessonName(openLesson, app.gameNames.value[store.game.value])} · {index + 1} /{" "}
            {count} ▾
          </span>
          <select
            aria-label={t.scenes}
            value={index}
            onChange={({ currentTarget: list }) => lessonPlayer.goTo(Number(list.value))}
          >
            {Array.from({ length: count }, (_, other) => (
              <option key={other} value={other} label={`${other + 1}. ${openLesson.titleAt(other)}`} />
            ))}
          </select>
        </label>
        {canEdit && (
          <button type="button" class="quiet for-student" onClick={edit}>
            {t.edit}
          </button>
        )}
        <button type="button" class="quiet" onClick={presenter.toggle}>
          {presenter.isOn.value ? presenterText.leave : presenterText.enter}
        </button>
      </div>
      <h2 id="scene-title" class="above-board" aria-live="polite">
        {openLesson.titleAt(index)}
      </h2>
      <SceneText {...props} />
      {homework && <SavedReply homework={homework} scene={index} />}
      {homework && lessonPlayer.isHandingIn.value && <HandInDialog lessonPlayer={lessonPlayer} homework={homework} />}
      {isEnding && <Ending model={model} openLesson={openLesson} />}
      <div class="row for-student scene-navigation">
        <button type="button" disabled={index <= 0} onClick={() => lessonPlayer.goTo(index - 1)}>
          {t.previous}
        </button>
        {canChange && (
          <button type="button" class="quiet" onClick={lessonPlayer.startWhatIf}>
            {t.whatIf}
          </button>
        )}
        <button
          type="button"
          class={player.canSeek.value && !isEnding ? "primary" : undefined}
          onClick={isLast && homework ? lessonPlayer.handIn : () => lessonPlayer.goTo(index + 1)}
        >
          {!isLast ? t.next : homework ? handInLabel() : t.finish}
        </button>
      </div>
    </section>
  );
}

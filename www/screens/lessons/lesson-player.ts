// Plays a lesson: tracks the current scene, whether the user is experimenting with its board ("what if"), and what a
// presentation clicker does next.

import { computed, effect, signal, untracked } from "@preact/signals";
import type { Doc, SolverMethod } from "../../engine/types";
import { simulationOf, withSimulation } from "../../work/activity";
import { hashOf } from "../../work/fingerprint";
import { ownLessons } from "../../work/lessons";
import { reveal } from "../shared/predict";
import type { BoardViewModel } from "../shared/view-model";
import { Homework, replyOf } from "./homework";
import { syncHomework } from "./homework-sync";
import { type BuiltInLessons, openLessonOf } from "./open-lesson";
import { forgetMarks, recordResult } from "./score";

/** Hashes the parts of a document that a scene's text and question depend on. */
const fingerprintOfScene = (doc?: Doc): string =>
  hashOf(doc && [doc.cases, doc.selected, doc.launch, simulationOf(doc)?.question]);

export class LessonPlayer {
  /** Each of these flags stores the `openKey` for which it was set, so it resets when another scene is opened. */
  readonly #whatIf = signal<string>();
  readonly #explained = signal<string>();
  readonly #started = signal<string>();
  readonly #handingIn = signal<string>();

  readonly openLesson = computed(() => {
    const { course, game } = this.model.store;
    return course.value && openLessonOf(this.builtInLessons, game.value, course.value);
  });
  /** Identifies a user-written lesson. It stays the same from scene to scene. */
  readonly #key = computed(() => hashOf(this.openLesson.value?.own && { ...this.openLesson.value.own, current: 0 }));
  readonly homework = computed(() => {
    const own = this.#key.value ? this.openLesson.peek()?.own : undefined;
    return own?.isHomework ? new Homework(own) : undefined;
  });
  readonly isAuthor = computed(() => {
    const own = this.openLesson.value?.own;
    return own !== undefined && ownLessons.find(own) !== undefined;
  });
  readonly isHandingIn = computed(() => this.#isSet(this.#handingIn));
  readonly #original = computed(() => this.openLesson.value?.sceneAt(this.openLesson.value.index));
  /** Whether the user is experimenting with the board, in which case the scene's text may no longer match it. */
  readonly isWhatIf = computed(() => {
    const { store, quiz } = this.model;
    if (store.puzzle.value) return false;
    const asked = store.state.value && quiz.stateToSave().doc;
    return (
      this.#isSet(this.#whatIf) ||
      store.isStale.value ||
      fingerprintOfScene(asked) !== fingerprintOfScene(this.#original.value)
    );
  });
  /** Whether the user has revealed the explanation of a question that the core does not judge. */
  readonly isExplained = computed(() => this.#isSet(this.#explained));
  /** The search that the clicker has started. */
  readonly search = computed((): SolverMethod | undefined => {
    const clicks = this.openLesson.value?.builtInScene?.clicks;
    return this.#isSet(this.#started) && (clicks === "plain" || clicks === "fast") ? clicks : undefined;
  });

  constructor(
    private readonly model: BoardViewModel,
    private readonly builtInLessons: BuiltInLessons,
  ) {
    effect(() => {
      const [reply, correct] = [model.quiz.reply.value, model.results.correctAnswer.value];
      const openLesson = this.openLesson.peek();
      if (!reply || !correct || !openLesson || this.isWhatIf.peek() || model.store.puzzle.peek()) return;
      const { guess } = reply;
      untracked(() => {
        recordResult(openLesson, hashOf(guess) === hashOf(correct.value));
        this.homework.value?.answer(openLesson.index, guess === undefined ? "looked" : replyOf(guess));
      });
    });
    syncHomework(model, this.homework, this.isWhatIf);
  }

  /** Opens a scene. Going past the last scene opens the list of lessons. */
  goTo(index: number): void {
    const { session } = this.model;
    const doc = this.openLesson.peek()?.sceneAt(index);
    if (doc) session.open({ doc });
    else if (index >= 0) session.goTo("lessons");
  }

  /** Reopens the current scene as it was written, discarding any changes. */
  readonly reopen = (): void => {
    const doc = this.#original.peek();
    if (doc) this.model.session.open({ doc });
    else this.goTo(0);
  };

  readonly startWhatIf = (): void => {
    const { store, session } = this.model;
    session.open({ doc: withSimulation(store.snapshot().doc, { question: undefined }) });
    this.#whatIf.value = store.openKey.peek();
  };

  /** Removes every trace of one student's homework, so that the next student cannot find it. */
  readonly clearHomework = (): void => {
    this.homework.peek()?.clear();
    forgetMarks(this.openLesson.peek()?.key ?? "");
    this.goTo(0);
    this.model.store.forgetUndo();
  };

  readonly handIn = (): void => {
    this.#handingIn.value = this.model.store.openKey.peek();
  };

  readonly stopHandingIn = (): void => {
    this.#handingIn.value = undefined;
  };

  readonly explain = (): void => {
    this.#explained.value = this.model.store.openKey.peek();
  };

  /** A clicker has only two buttons, so "forward" performs the scene's remaining actions before it moves on. */
  readonly click = (by: 1 | -1): void => {
    const { index = 0, count = 0 } = this.openLesson.peek() ?? {};
    if (this.isWhatIf.peek()) this.reopen();
    else if ((by < 0 || !this.#advance()) && index + by < count) this.goTo(index + by);
  };

  /** Performs the scene's next action. Returns false if there is none left. */
  #advance(): boolean {
    const { app, store, results, player, stepper } = this.model;
    // An accidental key press must not reveal a homework answer, which would count as wrong.
    if (store.puzzle.peek() || (this.homework.peek() && !(this.isAuthor.peek() && app.presenter.isOn.peek())))
      return false;
    const { clicks = "play", until = 0 } = this.openLesson.peek()?.builtInScene ?? {};
    const step = results.step.peek();
    if (results.isAnswerHidden.peek()) reveal(this.model);
    // Revealing any other kind of answer has already played the game to its end.
    else if ((store.simulation.peek()?.question ?? "next-cell") !== "next-cell") return false;
    else if (!store.simulation.peek()?.question && store.doc.peek().caption?.explanation && !this.isExplained.peek())
      this.explain();
    else if (clicks === "step" && step < until) player.stepBy(1);
    else if (clicks === "line" && (step < until || stepper.pending.peek().length > 0)) stepper.stepLine(1);
    else if (["step", "line", "none"].includes(clicks) || this.#isSet(this.#started)) return false;
    else {
      this.#started.value = store.openKey.peek();
      if (clicks === "play") player.play();
    }
    return true;
  }

  #isSet(flag: { value: string | undefined }): boolean {
    return flag.value === this.model.store.openKey.value;
  }
}

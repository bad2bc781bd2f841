// The way through a lesson: which scene is shown, whether its board is being played with, and what the clicker does next.

import { computed, effect, signal, untracked } from "@preact/signals";
import type { Doc, SolverMethod } from "../../engine/types";
import { simulationOf, withSimulation } from "../../work/activity";
import { hashOf } from "../../work/fingerprint";
import { ownLessons } from "../../work/lessons";
import { reveal } from "../shared/predict";
import type { BoardViewModel } from "../shared/view-model";
import { Homework, replyOf } from "./homework";
import { syncHomework } from "./homework-sync";
import { openLessonOf, type ReadyLessons } from "./open-lesson";
import { forgetMarks, mark } from "./score";

/** What a scene's text and question rely on. */
const fingerprintOfScene = (doc?: Doc): string =>
  hashOf(doc && [doc.cases, doc.selected, doc.launch, simulationOf(doc)?.question]);

export class LessonPlayer {
  /** Each of these holds for one opening of a scene. */
  readonly #whatIf = signal<string>();
  readonly #explained = signal<string>();
  readonly #started = signal<string>();
  readonly #handingIn = signal<string>();

  readonly openLesson = computed(() => {
    const { course, game } = this.model.store;
    return course.value && openLessonOf(this.ready, game.value, course.value);
  });
  /** It stays the same from scene to scene. */
  readonly #key = computed(() => hashOf(this.openLesson.value?.own && { ...this.openLesson.value.own, current: 0 }));
  readonly homework = computed(() => {
    const own = this.#key.value ? this.openLesson.peek()?.own : undefined;
    return own?.isHomework ? new Homework(own) : undefined;
  });
  readonly isAuthor = computed(() => {
    const own = this.openLesson.value?.own;
    return own !== undefined && ownLessons.find(own) !== undefined;
  });
  readonly isHandingIn = computed(() => this.#holds(this.#handingIn));
  readonly #original = computed(() => this.openLesson.value?.sceneAt(this.openLesson.value.index));
  /** The board is the user's to change, and the scene's words may not fit it. */
  readonly isWhatIf = computed(() => {
    const { store, quiz } = this.model;
    if (store.puzzle.value) return false;
    const asked = store.state.value && quiz.asAsked().doc;
    return (
      this.#holds(this.#whatIf) ||
      store.isStale.value ||
      fingerprintOfScene(asked) !== fingerprintOfScene(this.#original.value)
    );
  });
  /** The explanation of a question that the core does not judge has been asked for. */
  readonly isExplained = computed(() => this.#holds(this.#explained));
  /** The search that the clicker has started. */
  readonly search = computed((): SolverMethod | undefined => {
    const clicks = this.openLesson.value?.ready?.clicks;
    return this.#holds(this.#started) && (clicks === "plain" || clicks === "fast") ? clicks : undefined;
  });

  constructor(
    private readonly model: BoardViewModel,
    private readonly ready: ReadyLessons,
  ) {
    effect(() => {
      const [reply, truth] = [model.quiz.reply.value, model.results.correctAnswer.value];
      const openLesson = this.openLesson.peek();
      if (!reply || !truth || !openLesson || this.isWhatIf.peek() || model.store.puzzle.peek()) return;
      const { guess } = reply;
      untracked(() => {
        mark(openLesson, hashOf(guess) === hashOf(truth.value));
        this.homework.value?.answer(openLesson.index, guess === undefined ? "looked" : replyOf(guess));
      });
    });
    syncHomework(model, this.homework, this.isWhatIf);
  }

  /** Past the last scene is the list of lessons. */
  goTo(index: number): void {
    const { session } = this.model;
    const doc = this.openLesson.peek()?.sceneAt(index);
    if (doc) session.open({ doc });
    else if (index >= 0) session.goTo("lessons");
  }

  /** The scene as it was written. */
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

  /** Leaves nothing of one student's homework for the next to find. */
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

  /** A clicker has two buttons, so forward does all that the scene has left to do before it goes on. */
  readonly click = (by: 1 | -1): void => {
    const { index = 0, count = 0 } = this.openLesson.peek() ?? {};
    if (this.isWhatIf.peek()) this.reopen();
    else if ((by < 0 || !this.#advance()) && index + by < count) this.goTo(index + by);
  };

  /** Returns whether there was anything left to do. */
  #advance(): boolean {
    const { app, store, results, player, stepper } = this.model;
    // A stray key must not cost a student a question.
    if (store.puzzle.peek() || (this.homework.peek() && !(this.isAuthor.peek() && app.presenter.isOn.peek())))
      return false;
    const { clicks = "play", until = 0 } = this.openLesson.peek()?.ready ?? {};
    const step = results.step.peek();
    if (results.isWithheld.peek()) reveal(this.model);
    // Any other answer has been played to the end.
    else if ((store.simulation.peek()?.question ?? "next-cell") !== "next-cell") return false;
    else if (!store.simulation.peek()?.question && store.doc.peek().caption?.explanation && !this.isExplained.peek())
      this.explain();
    else if (clicks === "step" && step < until) player.stepBy(1);
    else if (clicks === "line" && (step < until || stepper.pending.peek().length > 0)) stepper.stepLine(1);
    else if (["step", "line", "none"].includes(clicks) || this.#holds(this.#started)) return false;
    else {
      this.#started.value = store.openKey.peek();
      if (clicks === "play") player.play();
    }
    return true;
  }

  #holds(flag: { value: string | undefined }): boolean {
    return flag.value === this.model.store.openKey.value;
  }
}

// The way through a lesson: which scene is shown, whether its board is being played with, and what the clicker does next.

import { computed, effect, signal, untracked } from "@preact/signals";
import type { Doc, Method } from "../../engine/types";
import { studyOf, withStudy } from "../../work/activity";
import { ownLessons } from "../../work/lessons";
import { digest } from "../../work/print";
import type { Desk } from "../desk/desk";
import { reveal } from "../desk/predict";
import { follow, type ReadyLessons } from "./course";
import { Homework, replyOf } from "./homework";
import { forgetMarks, mark } from "./marks";
import { noteHomework } from "./noting";

/** What a scene's text and question rely on. */
const groundsOf = (doc?: Doc): string => digest(doc && [doc.cases, doc.selected, doc.launch, studyOf(doc)?.question]);

export class Talk {
  /** Each of these holds for one opening of a scene. */
  readonly #whatIf = signal<string>();
  readonly #explained = signal<string>();
  readonly #started = signal<string>();
  readonly #handingIn = signal<string>();

  readonly followed = computed(() => {
    const { course, game } = this.desk.store;
    return course.value && follow(this.ready, game.value, course.value);
  });
  /** It stays the same from scene to scene. */
  readonly #key = computed(() => digest(this.followed.value?.own && { ...this.followed.value.own, current: 0 }));
  readonly homework = computed(() => {
    const own = this.#key.value ? this.followed.peek()?.own : undefined;
    return own?.isHomework ? new Homework(own) : undefined;
  });
  readonly isAuthor = computed(() => {
    const own = this.followed.value?.own;
    return own !== undefined && ownLessons.find(own) !== undefined;
  });
  readonly isHandingIn = computed(() => this.#holds(this.#handingIn));
  readonly #original = computed(() => this.followed.value?.sceneAt(this.followed.value.index));
  /** The board is the user's to change, and the scene's words may not fit it. */
  readonly isWhatIf = computed(() => {
    const { store, quiz } = this.desk;
    if (store.puzzle.value) return false;
    const asked = store.state.value && quiz.asAsked().doc;
    return this.#holds(this.#whatIf) || store.isStale.value || groundsOf(asked) !== groundsOf(this.#original.value);
  });
  /** The explanation of a question that the core does not judge has been asked for. */
  readonly isExplained = computed(() => this.#holds(this.#explained));
  /** The search that the clicker has started. */
  readonly search = computed((): Method | undefined => {
    const clicks = this.followed.value?.ready?.clicks;
    return this.#holds(this.#started) && (clicks === "plain" || clicks === "fast") ? clicks : undefined;
  });

  constructor(
    private readonly desk: Desk,
    private readonly ready: ReadyLessons,
  ) {
    effect(() => {
      const [reply, truth] = [desk.quiz.reply.value, desk.showing.truth.value];
      const followed = this.followed.peek();
      if (!reply || !truth || !followed || this.isWhatIf.peek() || desk.store.puzzle.peek()) return;
      const { guess } = reply;
      untracked(() => {
        mark(followed, digest(guess) === digest(truth.value));
        this.homework.value?.answer(followed.index, guess === undefined ? "looked" : replyOf(guess));
      });
    });
    noteHomework(desk, this.homework, this.isWhatIf);
  }

  /** Past the last scene is the list of lessons. */
  goTo(index: number): void {
    const { session } = this.desk;
    const doc = this.followed.peek()?.sceneAt(index);
    if (doc) session.open({ doc });
    else if (index >= 0) session.goTo("lessons");
  }

  /** The scene as it was written. */
  readonly reopen = (): void => {
    const doc = this.#original.peek();
    if (doc) this.desk.session.open({ doc });
    else this.goTo(0);
  };

  readonly startWhatIf = (): void => {
    const { store, session } = this.desk;
    session.open({ doc: withStudy(store.snapshot().doc, { question: undefined }) });
    this.#whatIf.value = store.opening.peek();
  };

  /** Leaves nothing of one student's homework for the next to find. */
  readonly clearHomework = (): void => {
    this.homework.peek()?.clear();
    forgetMarks(this.followed.peek()?.key ?? "");
    this.goTo(0);
    this.desk.store.forgetUndo();
  };

  readonly handIn = (): void => {
    this.#handingIn.value = this.desk.store.opening.peek();
  };

  readonly stopHandingIn = (): void => {
    this.#handingIn.value = undefined;
  };

  readonly explain = (): void => {
    this.#explained.value = this.desk.store.opening.peek();
  };

  /** A clicker has two buttons, so forward does all that the scene has left to do before it goes on. */
  readonly click = (by: 1 | -1): void => {
    const { index = 0, count = 0 } = this.followed.peek() ?? {};
    if (this.isWhatIf.peek()) this.reopen();
    else if ((by < 0 || !this.#advance()) && index + by < count) this.goTo(index + by);
  };

  /** Returns whether there was anything left to do. */
  #advance(): boolean {
    const { room, store, showing, player, walk } = this.desk;
    // A stray key must not cost a student a question.
    if (store.puzzle.peek() || (this.homework.peek() && !(this.isAuthor.peek() && room.presenter.isOn.peek())))
      return false;
    const { clicks = "play", until = 0 } = this.followed.peek()?.ready ?? {};
    const step = showing.step.peek();
    if (showing.isWithheld.peek()) reveal(this.desk);
    // Any other answer has been played to the end.
    else if ((store.study.peek()?.question ?? "next-cell") !== "next-cell") return false;
    else if (!store.study.peek()?.question && store.doc.peek().caption?.explanation && !this.isExplained.peek())
      this.explain();
    else if (clicks === "step" && step < until) player.stepBy(1);
    else if (clicks === "line" && (step < until || walk.pending.peek().length > 0)) walk.stepLine(1);
    else if (["step", "line", "none"].includes(clicks) || this.#holds(this.#started)) return false;
    else {
      this.#started.value = store.opening.peek();
      if (clicks === "play") player.play();
    }
    return true;
  }

  #holds(flag: { value: string | undefined }): boolean {
    return flag.value === this.desk.store.opening.value;
  }
}

// A student's answers to one homework. They are kept in local storage, encoded as the hand-in link.

import { computed, type Signal, signal } from "@preact/signals";
import { attempt } from "../../engine/jobs";
import { teaching } from "../../engine/teaching";
import type { Doc, HandIn, HomeworkQuestion, Lesson, Reply } from "../../engine/types";
import { askToPersist, keysUnder, readStorage, readStoredJson, writeStorage } from "../../ui/storage";
import { courseOf, inScene, puzzleOf } from "../../work/activity";
import { hashOf } from "../../work/fingerprint";
import type { Guess } from "../../work/quiz";

const PREFIX = "homework.";
const TYPED_PREFIX = "homework-typed.";

/** A prediction that has been typed but not checked. It can still be changed, and is handed in as typed. */
interface Unchecked {
  typed: string[];
  /** Undefined until every field has been filled in. */
  guess?: Guess;
}

/** Identical scenes without ids have the same fingerprint, so `repeat` tells them apart by their order. */
const keyOf = ({ fingerprint, repeat }: Pick<HomeworkQuestion, "fingerprint" | "repeat">): string =>
  `${fingerprint} ${repeat}`;

const keysOf = ({ answers }: HandIn): string[] => {
  const seen = new Map<number, number>();
  return answers.map(({ fingerprint }) => {
    const repeat = seen.get(fingerprint) ?? 0;
    seen.set(fingerprint, repeat + 1);
    return keyOf({ fingerprint, repeat });
  });
};

const repliesOf = (work: HandIn): Map<string, Reply | undefined> =>
  new Map(keysOf(work).map((key, index) => [key, work.answers[index]?.reply]));

function withReplies(work: HandIn, change: (key: string, reply: Reply) => Reply): HandIn {
  const keys = keysOf(work);
  const answers = work.answers.map((old, index) => ({ ...old, reply: change(keys[index] ?? "", old.reply) }));
  return { ...work, answers };
}

export const replyOf = (guess: Guess): Reply => (typeof guess === "number" ? { number: guess } : { cell: guess });

function stored(key: string): HandIn | undefined {
  const link = readStorage("local", key);
  return link ? attempt(() => teaching.decodeHandIn(link)).value : undefined;
}

/** Whether a hand-in was made in this browser, for example when a student opens their own link. */
export const isOwnWork = (name: string, title: string): boolean =>
  keysUnder(PREFIX)
    .map(stored)
    .some((work) => work?.name.trim() === name && work.title === title);

export class Homework {
  readonly questions: HomeworkQuestion[];
  readonly #byScene: Map<number, HomeworkQuestion>;
  /** Caches verdicts, so that each attempt is judged only once. */
  readonly #solved = new Map<string, boolean>();
  readonly #key: string;
  readonly #work: Signal<HandIn>;
  readonly #unchecked = signal<Partial<Record<string, Unchecked>>>({});
  readonly #replies = computed(() => repliesOf(this.#work.value));
  readonly isUnsaved = signal(false);
  readonly name = computed(() => this.#work.value.name);
  readonly link = computed(() => {
    const work = withReplies(this.#work.value, (key, reply) => {
      const guess = this.#unchecked.value[key]?.guess;
      return reply === "blank" && guess !== undefined ? replyOf(guess) : reply;
    });
    return teaching.encodeHandIn({ ...work, name: work.name.trim() });
  });
  /** The indices of the scenes that have no answer in the hand-in link. */
  readonly missing = computed(() => {
    const replies = repliesOf(teaching.decodeHandIn(this.link.value));
    return this.questions.filter((asked) => replies.get(keyOf(asked)) === "blank").map(({ scene }) => scene);
  });

  constructor(private readonly lesson: Lesson) {
    this.questions = teaching.questions(lesson);
    this.#byScene = new Map(this.questions.map((asked) => [asked.scene, asked]));
    this.#key = hashOf([lesson.title, this.questions.map(({ fingerprint }) => fingerprint).sort()]);
    this.#work = signal(this.#blank());
    this.refresh();
  }

  /** Reloads the answers from storage, in case another tab has changed them. */
  refresh(): void {
    if (this.isUnsaved.peek()) return;
    this.#work.value = stored(PREFIX + this.#key) ?? this.#work.peek();
    this.#unchecked.value = readStoredJson(TYPED_PREFIX + this.#key, "local");
  }

  askedAt(scene: number): HomeworkQuestion | undefined {
    return this.#byScene.get(scene);
  }

  replyAt(scene: number): Reply | undefined {
    const asked = this.askedAt(scene);
    return asked && this.#replies.value.get(keyOf(asked));
  }

  typedAt(scene: number): string[] {
    const asked = this.askedAt(scene);
    return (asked && this.#unchecked.value[keyOf(asked)]?.typed) ?? [];
  }

  isSolved(scene: number, reply = this.replyAt(scene)): boolean {
    const key = hashOf([scene, reply]);
    if (!this.#solved.has(key)) {
      const kept = this.#attemptAt(scene, reply);
      this.#solved.set(key, kept !== undefined && teaching.verdict(kept)?.isSolved === true);
    }
    return this.#solved.get(key) === true;
  }

  /** Returns a scene's document with its puzzle as the student left it. */
  resumed(doc: Doc, scene: number): Doc {
    const kept = this.#attemptAt(scene, this.replyAt(scene));
    const [set, guess = 0] = [puzzleOf(doc), kept && puzzleOf(kept)?.guess];
    if (!kept || !set) return doc;
    return inScene({ ...doc, cases: kept.cases, launch: kept.launch }, courseOf(doc), { trying: { ...set, guess } });
  }

  /**
   * Records a reply. Only the first prediction counts, because the answer is revealed after it. A solved puzzle can
   * only be replaced by another solution.
   */
  answer(scene: number, reply: Reply): void {
    const asked = this.askedAt(scene);
    if (!asked) return;
    this.refresh();
    const isFinal =
      asked.kind === "prediction"
        ? this.replyAt(scene) !== "blank"
        : this.isSolved(scene) && !this.isSolved(scene, reply);
    if (!isFinal) this.#save(withReplies(this.#work.peek(), (key, old) => (key === keyOf(asked) ? reply : old)));
  }

  /** Saves a prediction that has been typed but not yet checked. */
  type(scene: number, unchecked: Unchecked): void {
    const asked = this.askedAt(scene);
    if (asked?.kind !== "prediction") return;
    this.refresh();
    this.#save(this.#work.peek(), { ...this.#unchecked.peek(), [keyOf(asked)]: unchecked });
  }

  readonly rename = (name: string): void => {
    this.refresh();
    this.#save({ ...this.#work.peek(), name });
  };

  /** Erases the name and answers with no undo, so that the next student at this computer cannot recover them. */
  clear(): void {
    this.#save(this.#blank(), {});
  }

  #save(work: HandIn, unchecked = this.#unchecked.peek()): void {
    [this.#work.value, this.#unchecked.value] = [work, unchecked];
    const isKept = writeStorage("local", PREFIX + this.#key, teaching.encodeHandIn(work));
    this.isUnsaved.value = !(writeStorage("local", TYPED_PREFIX + this.#key, JSON.stringify(unchecked)) && isKept);
    askToPersist();
  }

  #attemptAt(scene: number, reply?: Reply): Doc | undefined {
    const set = this.lesson.scenes[scene];
    return set && reply && teaching.attemptOf(set, reply);
  }

  #blank(): HandIn {
    const answers = this.questions.map(({ fingerprint }) => ({ fingerprint, reply: "blank" as const }));
    return { name: "", title: this.lesson.title, answers };
  }
}

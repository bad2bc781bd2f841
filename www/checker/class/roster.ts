// The class that is open: its students with their rows so far, and the problem that the teacher has chosen.

import { computed, signal } from "@preact/signals";
import type { GameId } from "../../engine/types";
import { readStoredJson, writeStorage } from "../../ui/storage";
import type { HandIn, LinkedReport } from "../wasm";
import { readReport, readStudents, removeAllBut, type Student, writeReport, writeStudents } from "./storage";

const KEY = "class";
/** A class that has been replaced or cleared is erased after this many milliseconds, or at the next visit. */
export const UNDO_TIME = 60_000;

interface OpenClass {
  id: number;
  /** The name of the file or folder that it came from. */
  name: string;
  /** Without this, the problem of each program is detected. */
  game?: GameId;
  students: Student[];
}

export class Roster {
  readonly #open = signal<OpenClass>({ id: 0, name: "", ...readStoredJson<OpenClass>(KEY, "local"), students: [] });
  /** The reports that the browser has refused to store. */
  readonly #unsaved = new Map<string, LinkedReport>();
  #erasing?: number;

  readonly isUnsaved = signal(false);
  readonly name = computed(() => this.#open.value.name);
  readonly game = computed(() => this.#open.value.game);
  readonly students = computed(() => this.#open.value.students);
  readonly rows = computed(() => this.students.value.flatMap(({ rows }) => rows ?? []));

  async load(): Promise<void> {
    const open = this.#open.peek();
    this.#open.value = { ...open, students: await readStudents(open.id).catch(() => []) };
    await removeAllBut(open.id).catch(() => undefined);
  }

  /** Returns a function that undoes this. */
  replace(name: string, handIns: HandIn[], game?: GameId): () => void {
    const students = handIns.map((handIn) => ({ handIn, rows: handIn.skipped && [handIn.skipped] }));
    const [before, id] = [this.#open.peek(), Date.now()];
    this.#show({ id, name, game, students });
    writeStudents(id, 0, students).catch(this.#noteUnsaved);
    return () => {
      this.#show(before);
      writeStudents(before.id, 0, before.students).catch(this.#noteUnsaved);
    };
  }

  /** `reports` has an entry for each of the student's rows. */
  async update(index: number, student: Student, reports: (LinkedReport | undefined)[] = []): Promise<void> {
    const open = this.#open.peek();
    const keep = (report: LinkedReport | undefined, row: number) =>
      report &&
      writeReport(report, open.id, index, row).catch(() => this.#unsaved.set(`${[open.id, index, row]}`, report));
    // A row is shown only once it is stored, so that a reload cannot take it away.
    await Promise.all(reports.map(keep));
    await writeStudents(open.id, index, [student]).catch(this.#noteUnsaved);
    const now = this.#open.peek();
    if (now.id === open.id) this.#open.value = { ...now, students: now.students.with(index, student) };
  }

  async reportOf(index: number, row: number): Promise<LinkedReport | undefined> {
    const { id } = this.#open.peek();
    return this.#unsaved.get(`${[id, index, row]}`) ?? readReport(id, index, row).catch(() => undefined);
  }

  readonly #noteUnsaved = (): void => {
    this.isUnsaved.value = true;
  };

  #show(open: OpenClass): void {
    this.#open.value = open;
    if (!writeStorage("local", KEY, JSON.stringify({ ...open, students: undefined }))) this.#noteUnsaved();
    clearTimeout(this.#erasing);
    this.#erasing = window.setTimeout(() => removeAllBut(open.id).catch(() => undefined), UNDO_TIME);
  }
}

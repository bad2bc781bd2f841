// Keeps a class and its results in IndexedDB, so that a reload loses nothing. Each record's key starts with its class's
// id, so that a class which is replaced can be brought back.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { GameClue, HandIn, LinkedReport, Row } from "../wasm";

export interface Student {
  handIn: HandIn;
  /** The problem of each program, once they have been run to find that out. */
  clues?: GameClue[];
  rows?: Row[];
  /** A program was skipped because Java could not be run, which may have changed by the next start. */
  isProvisional?: boolean;
}

interface Schema extends DBSchema {
  students: { key: [classId: number, student: number]; value: Student };
  /** These are large, and are read only when a row is opened. */
  reports: { key: [classId: number, student: number, row: number]; value: LinkedReport };
}

const STORES = ["students", "reports"] as const;

async function withDatabase<T>(use: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const database = await openDB<Schema>("gridstep-class", 1, {
    upgrade(fresh) {
      for (const store of STORES) fresh.createObjectStore(store);
    },
  });
  return use(database).finally(() => database.close());
}

export const readStudents = (classId: number): Promise<Student[]> =>
  withDatabase((database) => database.getAll("students", IDBKeyRange.bound([classId], [classId, Infinity])));

export const readReport = (...key: Schema["reports"]["key"]): Promise<LinkedReport | undefined> =>
  withDatabase((database) => database.get("reports", key));

export const writeReport = (report: LinkedReport, ...key: Schema["reports"]["key"]): Promise<unknown> =>
  withDatabase((database) => database.put("reports", report, key));

/** Writes students whose numbers start at `first`. */
export const writeStudents = (classId: number, first: number, students: Student[]): Promise<unknown> =>
  withDatabase((database) => {
    const { store, done } = database.transaction("students", "readwrite");
    return Promise.all([done, ...students.map((student, index) => store.put(student, [classId, first + index]))]);
  });

export const removeAllBut = (classId: number): Promise<unknown> =>
  withDatabase((database) => {
    const others = [IDBKeyRange.upperBound([classId], true), IDBKeyRange.lowerBound([classId, Infinity])];
    return Promise.all(STORES.flatMap((store) => others.map((range) => database.delete(store, range))));
  });

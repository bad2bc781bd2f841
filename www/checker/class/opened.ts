// What the class's table tells "My program", which may not have been loaded yet.

import { signal } from "@preact/signals";
import type { Code, LinkedReport } from "../wasm";

/** The student's program that the teacher has opened, or "closed" if they are back at the table. */
export const openedRow = signal<{ student: string; code: Code; report?: LinkedReport } | "closed">();

// The student's program that the teacher has opened from the class's table, until "My program" takes it.

import { signal } from "@preact/signals";
import type { Code, LinkedReport } from "../wasm";

export const openedRow = signal<{ student: string; code: Code; report?: LinkedReport }>();

// Saves and restores a backup file with all of a user's boards and lessons. `docs/links.md` specifies the format.

import { core } from "../engine/core";
import { attempt } from "../engine/jobs";
import { download } from "../ui/download";
import { counted, messages } from "../ui/language";
import { notify } from "../ui/notices";
import { lessonOf } from "./activity";
import type { Boards } from "./boards";
import type { ImportResult } from "./journal";
import { lessonDoc, ownLessons } from "./lessons";
import { docOf } from "./links";
import { asSaved, type Saved } from "./saved";

const t = messages(
  {
    restored: (boards: number, lessons: number) =>
      `Restored ${counted(boards, "board")} and ${counted(lessons, "lesson")}. Nothing that was here has been replaced.`,
    damaged: (count: number) => `Damaged, and left out: ${count}.`,
    failed: (count: number) => `Not stored, because this browser’s storage is full or blocked: ${count}.`,
    unreadable: "This is not a gridstep backup, or it is cut off or damaged. Nothing was changed.",
    newer: "This backup is from a newer gridstep. Reload the page to update it.",
    incomplete: (count: number) => `The backup lacks ${counted(count, "board")} that this browser could not read.`,
  },
  {
    restored: (boards, lessons) => `보드 ${boards}개와 수업 ${lessons}개를 복원했습니다. 원래 있던 것은 그대로입니다.`,
    damaged: (count) => `${count}개는 손상되어 복원하지 못했습니다.`,
    failed: (count) => `${count}개는 브라우저 저장 공간이 가득 찼거나 차단되어 저장하지 못했습니다.`,
    unreadable: "gridstep 백업 파일이 아니거나, 파일이 잘렸거나 손상되었습니다. 아무것도 바꾸지 않았습니다.",
    newer: "더 새로운 gridstep에서 만든 백업입니다. 새로고침해서 업데이트해 주세요.",
    incomplete: (count) => `보드 ${count}개는 브라우저에서 읽지 못해 백업에 넣지 못했습니다.`,
  },
);

interface Backup {
  format: "gridstep-backup";
  version: 1;
  boards: Saved[];
  /** Each lesson is stored as its link's fragment (the part from `#` on). */
  lessons: string[];
}

export async function downloadBackup(boards: Boards): Promise<void> {
  await boards.refresh();
  const stored = await Promise.all(boards.listed.peek().map(({ id }) => boards.read(id)));
  const records = stored.flatMap((record): Saved[] => {
    if (!record) return [];
    const { id, name, savedAt, link, route, text, options, over } = record;
    return [{ version: 1, id, name, savedAt, link, route, text, options, over }];
  });
  const lessons = ownLessons.all.peek().flatMap(({ lesson, damaged }) => {
    const doc = lessonDoc(lesson);
    return (doc ? attempt(() => core.encode(doc)).value : damaged) ?? [];
  });
  const backup: Backup = { format: "gridstep-backup", version: 1, boards: records, lessons };
  // The Swedish locale formats dates as year-month-day, which sorts well in a folder.
  download(`gridstep-backup-${new Date().toLocaleDateString("sv")}.json`, JSON.stringify(backup, undefined, 1));
  const missing = stored.length - records.length;
  if (missing > 0) notify({ text: () => t.incomplete(missing), isError: true });
}

function parse(json: string): Partial<Record<keyof Backup, unknown>> {
  try {
    return JSON.parse(json) ?? {};
  } catch {
    return {};
  }
}

async function restoreBoard(boards: Boards, record: unknown): Promise<ImportResult> {
  const saved = asSaved(record);
  // Clear `base` and `sent`, so that the record does not count as an update and cannot overwrite an existing board.
  const hasId = typeof saved?.id === "string";
  return hasId ? boards.importSaved({ ...saved, base: undefined, sent: undefined, isRenamed: false }) : "damaged";
}

async function restoreLesson(link: unknown): Promise<ImportResult> {
  const doc = typeof link === "string" ? (await docOf(link)).value : undefined;
  const lesson = doc && lessonOf(doc);
  if (!lesson) return "damaged";
  return ownLessons.add(lesson) ? "stored" : "failed";
}

/** Adds a backup's boards and lessons to the existing ones, and reports the result in a notice. */
export async function restoreBackup(boards: Boards, json: string): Promise<void> {
  const { format, version, boards: records, lessons: links } = parse(json);
  const isBackup = format === "gridstep-backup";
  if (isBackup && typeof version === "number" && version > 1) return notify({ text: () => t.newer, isError: true });
  if (!isBackup || !Array.isArray(records) || !Array.isArray(links))
    return notify({ text: () => t.unreadable, isError: true });

  const [ofBoards, ofLessons]: [ImportResult[], ImportResult[]] = [[], []];
  for (const record of records) ofBoards.push(await restoreBoard(boards, record));
  for (const link of links.toReversed()) ofLessons.push(await restoreLesson(link));
  const count = (wanted: ImportResult, all = [...ofBoards, ...ofLessons]): number =>
    all.filter((result) => result === wanted).length;
  const [damaged, failed] = [count("damaged"), count("failed")];
  const sentences = (): (string | false)[] => [
    t.restored(count("stored", ofBoards), count("stored", ofLessons)),
    damaged > 0 && t.damaged(damaged),
    failed > 0 && t.failed(failed),
  ];
  notify({ text: () => sentences().filter(Boolean).join(" "), isError: damaged + failed > 0 });
}

// Turns the files and folders that a teacher has chosen or dropped into the students' hand-ins.

import { decodeText } from "../../work/files-and-pastes";
import type { HandIn } from "../wasm";
import { wasm } from "../wasm";

/** A folder has no file, and its path ends in a slash. */
export type Given = [path: string, file?: File];

export const chosenFiles = (files: FileList | null): Given[] =>
  Array.from(files ?? [], (file) => [file.webkitRelativePath || file.name, file]);

/** This must be called during the drop event, after which the browser empties its list. */
export async function droppedFiles({ items }: DataTransfer): Promise<Given[]> {
  const dropped = Array.from(items, (item): Given[] | Promise<Given[]> => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesIn(entry) : file ? [[file.name, file]] : [];
  });
  return (await Promise.all(dropped)).flat();
}

async function filesIn(entry: FileSystemEntry): Promise<Given[]> {
  const path = entry.fullPath.slice(1);
  if (entry.isFile)
    return [[path, await new Promise((done) => (entry as FileSystemFileEntry).file(done, () => done(undefined)))]];
  const [reader, found] = [(entry as FileSystemDirectoryEntry).createReader(), [[`${path}/`]] as Given[]];
  // Each call returns only some of the entries, and the last returns none.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
    if (entries.length === 0) return found;
    found.push(...(await Promise.all(entries.map(filesIn))).flat());
  }
}

export async function handInsOf(given: Given[]): Promise<HandIn[]> {
  const sorted = given.toSorted(([one], [other]) => one.localeCompare(other));
  const listed = sorted.map(([path, file]) => ({ path, size: file?.size ?? 0, modified: file?.lastModified ?? 0 }));
  const buffers = await Promise.all(
    listed.map((each, index) => wasm.isWorthReading(each) && sorted[index]?.[1]?.arrayBuffer().catch(() => undefined)),
  );
  const read = (index: number): Uint8Array | undefined => (buffers[index] ? new Uint8Array(buffers[index]) : undefined);
  return wasm.readClass(listed, read, decodeText).sort((one, other) => one.student.localeCompare(other.student));
}

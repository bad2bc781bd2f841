// Documents from texts and back. A slash stands for a line break.
import { core } from "../../www/engine/core";

export const docOf = (text) => core.read(text.replaceAll("/", "\n"), {}).document;
export const textOf = (doc) => core.write(doc).text.trim().replaceAll("\n", "/");
export const paint = (row, column, value = 1) => ({ paint: { from: { row, column }, to: { row, column }, value } });

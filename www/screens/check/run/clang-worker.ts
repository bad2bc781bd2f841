import type { Command, Tree } from "@yowasp/clang";
import { expose } from "comlink";
import type { Build } from "../../../engine/types";
import { type Parcel, receive } from "./parcel";

const FLAGS = [
  ...["-O1", "-fno-exceptions", "-fno-strict-return", "-fno-color-diagnostics", "-ferror-limit=5"],
  ...["-Wl,-z,stack-size=8388608", "-Wl,--stack-first", "-Wl,--max-memory=1073741824", "-o", "main.wasm"],
];
/** What the judges' own headers bring along, so that programs get by without asking for it. */
const IMPLIED = ["stdio.h", "stdlib.h", "string.h", "limits.h", "algorithm", "functional", "string", "tuple"];

let clang: Command;

function treeOf(files: Build["files"]): Tree {
  const tree: Tree = {};
  for (const [path, text] of files) {
    const [first = "", name] = path.split("/");
    tree[first] = name ? { [name]: text } : text;
  }
  return tree;
}

/** No module if the program does not compile. */
interface Made {
  module?: WebAssembly.Module;
  messages: string;
}

async function attempt({ files, arguments: own }: Build, more: string[]): Promise<Made> {
  const [source, decoder] = [files[0]?.[0] ?? "", new TextDecoder()];
  let messages = "";
  const stderr = (bytes: Uint8Array | null): void => {
    if (bytes) messages += decoder.decode(bytes, { stream: true });
  };
  try {
    const command = [source.endsWith(".c") ? "clang" : "clang++", source, ...own, ...FLAGS, ...more];
    const made = await clang(command, treeOf(files), { stderr, stdout: stderr });
    return { module: await WebAssembly.compile(made?.["main.wasm"] as Uint8Array<ArrayBuffer>), messages };
  } catch (thrown) {
    // Anything but an exit status is the compiler's own fault.
    if (!(thrown instanceof Error && "code" in thrown)) throw thrown;
    return { messages };
  }
}

const compiler = {
  async load(parcel: Parcel, onProgress: (bytes: number) => void): Promise<void> {
    // It takes hold of `fetch` as it is imported.
    await receive(parcel, onProgress);
    clang = (await import(/* @vite-ignore */ `${parcel.folder}bundle.js`)).runClang;
    await clang(undefined, {}, { fetchProgress: () => {} });
  },

  async compile(build: Build): Promise<Made> {
    const plain = await attempt(build, []);
    if (plain.module || !/undeclared identifier|no (template|member) named/.test(plain.messages)) return plain;
    const helped = await attempt(
      build,
      IMPLIED.flatMap((header) => ["-include", header]),
    );
    return helped.module ? helped : plain;
  },
};

export type Compiler = typeof compiler;
expose(compiler);

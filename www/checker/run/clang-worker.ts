import type { Command, Tree } from "@yowasp/clang";
import { expose } from "comlink";
import type { Build } from "../wasm";
import { cachedFile } from "./cached-file";
import { downloadRuntime, type RuntimeFiles } from "./runtime-files";

const FLAGS = [
  "-O1",
  "-fno-exceptions",
  "-fno-strict-return",
  "-fno-color-diagnostics",
  "-ferror-limit=5",
  "-D_WASI_EMULATED_PROCESS_CLOCKS",
];
const LINKING = ["-lwasi-emulated-process-clocks", "-Wl,-z,stack-size=8388608", "-Wl,--stack-first", "-o", "main.wasm"];
/** Reading this header is half of a build, so it is precompiled for the programs that include it. */
const STREAMS = { "streams.h": "#include <iostream>\n" };
/** Unless Clang has looked at the precompiled headers, it opens and never closes them, and has only 128 handles. */
const WITH_STREAMS = ["-include-pch", "streams.pch", "-Xclang", "-fmodules-validate-system-headers"];
const HAS_STREAMS = /^\s*#\s*include\s*<(iostream|bits\/stdc\+\+\.h)>/m;

let clang: Command;
let folder: string;
let memoryFlag: string;
let precompiled: Promise<Uint8Array> | undefined;

function treeOf(files: Build["files"]): Tree {
  const tree: Tree = {};
  for (const [path, text] of files) {
    const [first = "", name] = path.split("/");
    tree[first] = name ? { [name]: text } : text;
  }
  return tree;
}

/** No module if the program does not compile. */
interface Compiled {
  module?: WebAssembly.Module;
  messages: string;
}

async function attempt({ files, arguments: own }: Build, more: string[], beside: Tree = {}): Promise<Compiled> {
  const [source, decoder] = [files[0]?.[0] ?? "", new TextDecoder()];
  let messages = "";
  const stderr = (bytes: Uint8Array | null): void => {
    if (bytes) messages += decoder.decode(bytes, { stream: true });
  };
  try {
    const command = [
      source.endsWith(".c") ? "clang" : "clang++",
      source,
      ...own,
      ...FLAGS,
      ...LINKING,
      memoryFlag,
      ...more,
    ];
    const made = await clang(command, { ...treeOf(files), ...beside }, { stderr, stdout: stderr });
    return { module: await WebAssembly.compile(made?.["main.wasm"] as Uint8Array<ArrayBuffer>), messages };
  } catch (thrown) {
    // Anything but an exit status is the compiler's own fault.
    if (!(thrown instanceof Error && "code" in thrown)) throw thrown;
    return { messages };
  }
}

/** It comes by standard output, since Clang's file system copies a whole file for each piece that is added. */
async function precompile(options: string[]): Promise<Uint8Array<ArrayBuffer>> {
  const pieces: BlobPart[] = [];
  const stdout = (bytes: Uint8Array | null): void => void (bytes && pieces.push(bytes.slice()));
  await clang(["clang++", "-x", "c++-header", "streams.h", ...options, "-o", "-"], STREAMS, { stdout });
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}

async function attemptQuickly(build: Build): Promise<Compiled | undefined> {
  const [name = "", source = ""] = build.files[0] ?? [];
  if (name.endsWith(".c") || !HAS_STREAMS.test(source)) return undefined;
  const options = [...build.arguments, ...FLAGS, "-fpch-instantiate-templates"];
  precompiled ??= cachedFile(`${folder}streams.pch?${encodeURIComponent(options.join(" "))}`, () =>
    precompile(options),
  );
  return attempt(build, WITH_STREAMS, { ...STREAMS, "streams.pch": await precompiled });
}

const compiler = {
  async load(runtimeFiles: RuntimeFiles, memoryLimit: number, onProgress: (bytes: number) => void): Promise<void> {
    // It takes hold of `fetch` as it is imported.
    await downloadRuntime(runtimeFiles, onProgress);
    folder = runtimeFiles.folder;
    memoryFlag = `-Wl,--max-memory=${memoryLimit}`;
    clang = (await import(/* @vite-ignore */ `${folder}bundle.js`)).runClang;
    await clang(undefined, {}, { fetchProgress: () => {} });
  },

  /** A retry has other options, which the precompiled header does not fit. */
  async compile(build: Build, isRetry: boolean): Promise<Compiled> {
    // Only a plain build may refuse a program, whose names could clash with a header that it has switched off.
    const quick = isRetry ? undefined : await attemptQuickly(build).catch(() => undefined);
    return quick?.module ? quick : attempt(build, []);
  },
};

export type Compiler = typeof compiler;
expose(compiler);

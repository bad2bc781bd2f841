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
/** Parsing this header takes half of a build, so it is precompiled for the programs that include it. */
const STREAMS = { "streams.h": "#include <iostream>\n" };
/**
 * Without the validation flag, Clang opens the precompiled headers and never closes them, and it has only 128 file
 * handles.
 */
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

/** `module` is undefined if the program does not compile. */
interface Compiled {
  module?: WebAssembly.Module;
  messages: string;
}

async function compileWith({ files, arguments: own }: Build, more: string[], beside: Tree = {}): Promise<Compiled> {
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
    // An error with an exit code means that compilation failed. Anything else is a failure of the compiler itself.
    if (!(thrown instanceof Error && "code" in thrown)) throw thrown;
    return { messages };
  }
}

/** The header is read from standard output, because Clang's file system copies the whole file on every append. */
async function precompile(options: string[]): Promise<Uint8Array<ArrayBuffer>> {
  const pieces: BlobPart[] = [];
  const stdout = (bytes: Uint8Array | null): void => void (bytes && pieces.push(bytes.slice()));
  await clang(["clang++", "-x", "c++-header", "streams.h", ...options, "-o", "-"], STREAMS, { stdout });
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}

async function compileWithPrecompiledHeader(build: Build): Promise<Compiled | undefined> {
  const [name = "", source = ""] = build.files[0] ?? [];
  if (name.endsWith(".c") || !HAS_STREAMS.test(source)) return undefined;
  const options = [...build.arguments, ...FLAGS, "-fpch-instantiate-templates"];
  precompiled ??= cachedFile(`${folder}streams.pch?${encodeURIComponent(options.join(" "))}`, () =>
    precompile(options),
  );
  return compileWith(build, WITH_STREAMS, { ...STREAMS, "streams.pch": await precompiled });
}

const compiler = {
  async load(runtimeFiles: RuntimeFiles, memoryLimit: number, onProgress: (bytes: number) => void): Promise<void> {
    // Download first, because this replaces `fetch` and Clang's bundle captures `fetch` when it is imported.
    await downloadRuntime(runtimeFiles, onProgress);
    folder = runtimeFiles.folder;
    memoryFlag = `-Wl,--max-memory=${memoryLimit}`;
    clang = (await import(/* @vite-ignore */ `${folder}bundle.js`)).runClang;
    await clang(undefined, {}, { fetchProgress: () => {} });
  },

  /** A retry uses different options, so it cannot use the precompiled header. */
  async compile(build: Build, isRetry: boolean): Promise<Compiled> {
    // If the fast build fails, build again normally. The program may have disabled the include, and its names could
    // then clash with the precompiled header.
    const quick = isRetry ? undefined : await compileWithPrecompiledHeader(build).catch(() => undefined);
    return quick?.module ? quick : compileWith(build, []);
  },
};

export type Compiler = typeof compiler;
expose(compiler);

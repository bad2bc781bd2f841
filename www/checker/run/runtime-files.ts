// Downloads a language runtime's data files, as packed by scripts/runtimes.js. This runs in the runtime's worker.

export interface RuntimeFiles {
  /** The URL of the folder, ending in a slash. */
  folder: string;
  data: string[];
  /** The total compressed size of the data files. */
  bytes: number;
}

/** A download that receives no data for this many milliseconds is treated as failed. */
const STALL_TIMEOUT = 30_000;

/**
 * Downloads the data files, and replaces `fetch` so that the runtime's own requests are served from them. The runtime's
 * own downloads would not report a failure.
 */
export async function downloadRuntime(
  { folder, data }: RuntimeFiles,
  onProgress: (bytes: number) => void,
): Promise<void> {
  const stopping = new AbortController();
  let [done, watchdog] = [0, setTimeout(() => stopping.abort(), STALL_TIMEOUT)];
  const count = (chunk: BufferSource, next: TransformStreamDefaultController<BufferSource>): void => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => stopping.abort(), STALL_TIMEOUT);
    done += chunk.byteLength;
    onProgress(done);
    next.enqueue(chunk);
  };
  const download = async (name: string): Promise<[string, ArrayBuffer]> => {
    const { ok, body } = await fetch(`${folder}${name}.bin`, { signal: stopping.signal });
    if (!ok || !body) throw new Error(`${name} is missing`);
    const counted = body.pipeThrough(new TransformStream({ transform: count }));
    return [folder + name, await new Response(counted.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer()];
  };
  const files = new Map(await Promise.all(data.map(download)).finally(() => clearTimeout(watchdog)));
  globalThis.fetch = async (address) => {
    const file = files.get(String(address));
    files.delete(String(address));
    return new Response(file, { status: file ? 200 : 404, headers: { "content-type": "application/wasm" } });
  };
}

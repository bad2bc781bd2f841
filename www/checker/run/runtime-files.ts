// A runtime's data, as scripts/runtimes.js packs it. This runs in the runtime's worker.

export interface RuntimeFiles {
  /** An address that ends in a slash. */
  folder: string;
  data: string[];
  /** Of all the data, compressed. */
  bytes: number;
}

/** A download that brings nothing for this many milliseconds has failed. */
const STALL_TIMEOUT = 30_000;

/** Downloads the data, and answers the runtime's own requests from it. Those would not tell of a failure. */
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

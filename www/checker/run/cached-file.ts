// Caches one file that is slow to generate, so that it survives between visits if the browser allows it.

const CACHE = "gridstep-made";

async function read(address: string): Promise<Uint8Array | undefined> {
  const found = await caches.match(address, { cacheName: CACHE });
  return found && new Uint8Array(await found.arrayBuffer());
}

async function write(address: string, file: Uint8Array<ArrayBuffer>): Promise<void> {
  await caches.delete(CACHE);
  await (await caches.open(CACHE)).put(address, new Response(file));
}

/**
 * Returns the cached file, or generates it. `address` is the cache key, so it must change whenever the content would.
 * Storing a file removes the previous one.
 */
export async function cachedFile(address: string, make: () => Promise<Uint8Array<ArrayBuffer>>): Promise<Uint8Array> {
  const kept = await read(address).catch(() => undefined);
  if (kept) return kept;
  const made = await make();
  await write(address, made).catch(() => undefined);
  return made;
}

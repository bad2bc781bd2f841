// One file that is slow to make, kept between visits where the browser allows it.

const CACHE = "gridstep-made";

async function read(address: string): Promise<Uint8Array | undefined> {
  const found = await caches.match(address, { cacheName: CACHE });
  return found && new Uint8Array(await found.arrayBuffer());
}

async function write(address: string, file: Uint8Array<ArrayBuffer>): Promise<void> {
  await caches.delete(CACHE);
  await (await caches.open(CACHE)).put(address, new Response(file));
}

/** The address must change with all that shapes the file. A file at another address is dropped. */
export async function cachedFile(address: string, make: () => Promise<Uint8Array<ArrayBuffer>>): Promise<Uint8Array> {
  const kept = await read(address).catch(() => undefined);
  if (kept) return kept;
  const made = await make();
  await write(address, made).catch(() => undefined);
  return made;
}

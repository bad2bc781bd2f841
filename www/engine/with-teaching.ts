/** Waits for some code that is being fetched, and for the teaching module that it calls. */
export async function withTeaching<Code>(code: Promise<Code>): Promise<Code> {
  const [loaded] = await Promise.all([code, import("./teaching").then(({ loadTeaching }) => loadTeaching())]);
  return loaded;
}

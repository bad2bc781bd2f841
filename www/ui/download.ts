// Handing the user a file.

const { userAgent } = navigator;

/** A browser inside another app, which as a rule drops downloads without a word. On iOS those do not say "Safari". */
export const isWebView =
  /; wv\)|KAKAOTALK|\(inapp;|\bLine\/|Instagram|FBA[NV]/.test(userAgent) ||
  (/iPhone|iPad/.test(userAgent) && !userAgent.includes("Safari"));

function save(name: string, content: string | Blob): void {
  const href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Returns whether the browser has been given the file. In a web view the user is offered other ways. */
export function download(name: string, content: string | Blob): boolean {
  const anyway = (): void => save(name, content);
  if (isWebView) import("./web-view").then(({ offerOtherWays }) => offerOtherWays(name, content, anyway), anyway);
  else anyway();
  return !isWebView;
}

// Saves a file to the user's device.

/** The browser does not say when a download has finished, so its URL stays valid for this many milliseconds. */
const REVOKE_DELAY = 60_000;

const { userAgent } = navigator;

/**
 * Whether the page runs in a browser embedded in another app, which usually ignores downloads silently. On iOS, such
 * browsers leave "Safari" out of their user agent.
 */
export const isWebView =
  /; wv\)|KAKAOTALK|\(inapp;|\bLine\/|Instagram|FBA[NV]/.test(userAgent) ||
  (/iPhone|iPad/.test(userAgent) && !userAgent.includes("Safari"));

function save(name: string, content: string | Blob): void {
  const href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_DELAY);
}

/** Returns whether the download was started. In a web view it is not, and a dialog offers alternatives instead. */
export function download(name: string, content: string | Blob): boolean {
  const anyway = (): void => save(name, content);
  if (isWebView) import("./web-view").then(({ offerOtherWays }) => offerOtherWays(name, content, anyway), anyway);
  else anyway();
  return !isWebView;
}

// Offline use. A new version waits until the user takes it, or until every tab has been closed.
import { messages } from "../ui/language";
import { type Notice, notify, withdraw } from "../ui/notices";

const t = messages(
  { ready: "A new version of gridstep is ready. Your work will be kept.", update: "Update" },
  { ready: "gridstep 새 버전이 준비되었습니다. 작업 내용은 그대로 남습니다.", update: "업데이트" },
);

/** Leaves the network to the first screen for this many milliseconds. */
const REGISTER_DELAY = 1_000;
/** How many milliseconds the new worker is given to take over. */
const TAKEOVER_TIMEOUT = 2_000;

let offered: Notice | undefined;

function offer(run: () => void): void {
  if (offered) withdraw(offered);
  offered = { text: () => t.ready, stays: true, action: { label: () => t.update, run } };
  notify(offered);
}

/**
 * The old worker does not make way during a download, nor in Chromium if a request meets it as it stops.
 * Without a worker the page comes from its host, so that must be in reach.
 */
async function reloadWithoutWorker(registration: ServiceWorkerRegistration): Promise<void> {
  const { ok } = await fetch("sw.js", { cache: "no-store" });
  if (ok && registration.waiting && (await registration.unregister())) location.reload();
}

async function register(workers: ServiceWorkerContainer): Promise<void> {
  const registration = await workers.register("sw.js");
  let [wasControlled, wasAsked] = [workers.controller !== null, false];
  const offerWaiting = (): void => {
    if (!registration.waiting || !workers.controller) return;
    offer(() => {
      wasAsked = true;
      registration.waiting?.postMessage({ type: "SKIP_WAITING" });
      setTimeout(() => reloadWithoutWorker(registration).catch(() => undefined), TAKEOVER_TIMEOUT);
    });
  };
  const watch = (): void => registration.installing?.addEventListener("statechange", offerWaiting);
  offerWaiting();
  watch();
  registration.addEventListener("updatefound", watch);
  workers.addEventListener("controllerchange", () => {
    // A reload keeps the document. Other tabs are only told, since they may be in the middle of a class.
    if (wasAsked) location.reload();
    else if (wasControlled) offer(() => location.reload());
    wasControlled = true;
  });
}

/** Plain-http hosts and private windows have no service workers; the page then just needs its connection. */
export function workOffline(): void {
  if (import.meta.env.MODE !== "single")
    setTimeout(() => register(navigator.serviceWorker).catch(() => undefined), REGISTER_DELAY);
}

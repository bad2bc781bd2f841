// Registers the service worker for offline use. A new version waits until the user accepts it or closes every tab.
import { messages } from "../ui/language";
import { type Notice, notify, withdraw } from "../ui/notices";

const t = messages(
  { ready: "A new version of gridstep is ready. Your work will be kept.", update: "Update" },
  { ready: "gridstep 새 버전이 준비되었습니다. 작업 내용은 그대로 남습니다.", update: "업데이트" },
);

/** Registration waits this many milliseconds, so that its downloads do not compete with the first screen. */
const REGISTER_DELAY = 1_000;
/** If the new service worker has not taken over after this many milliseconds, we reload without it. */
const TAKEOVER_TIMEOUT = 2_000;

let offered: Notice | undefined;

function offerUpdate(run: () => void): void {
  if (offered) withdraw(offered);
  offered = { text: () => t.ready, stays: true, action: { label: () => t.update, run } };
  notify(offered);
}

/**
 * Unregisters the service worker and reloads. The old worker does not step aside during a download, nor in Chromium if
 * a request arrives while it is stopping. Without a worker the page loads from the server, so first check that the
 * server is reachable.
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
    offerUpdate(() => {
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
    // Reloading keeps the document. Other tabs only get a notice, because they may be in the middle of a class.
    if (wasAsked) location.reload();
    else if (wasControlled) offerUpdate(() => location.reload());
    wasControlled = true;
  });
}

/**
 * Enables offline use. Plain HTTP and private windows have no service workers, so there the page needs a connection.
 */
export function workOffline(): void {
  if (import.meta.env.MODE !== "single")
    setTimeout(() => register(navigator.serviceWorker).catch(() => undefined), REGISTER_DELAY);
}

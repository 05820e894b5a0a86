type Report = (status: { offlineReady: boolean; updateReady: boolean }) => void;
type ApplyUpdate = (isStillWanted: () => boolean) => void;

const SCRIPT = 'sw.js';

const skipWaiting = (worker: ServiceWorker) => worker.postMessage({ type: 'SKIP_WAITING' }, []);
const reload: ApplyUpdate = (isStillWanted) => void (isStillWanted() && location.reload());

/**
 * Caches belong to the whole host, so another app on it can delete ours under a worker that still runs.
 * Files are stored one by one, and the manifest last.
 */
const isStored = async () => (await caches.match('manifest.webmanifest', { ignoreSearch: true })) !== undefined;

/** With no network, or with workers blocked, the game plays on as it is. */
function ignoreFailure(): void {}

/** Registers the worker once `started`, and reports on it. Returns the function that applies a ready update. */
export function watchWorker(report: Report, started: Promise<unknown>): ApplyUpdate {
  if (!navigator.serviceWorker || import.meta.env.DEV) return reload;
  let registration: ServiceWorkerRegistration | undefined;
  let pageVersion = navigator.serviceWorker.controller;
  let refreshes = 0;
  let repairWorker: ServiceWorker | null = null;

  async function refresh() {
    // Listening starts before the wait, in which a worker may finish installing. Only the newest answer is reported.
    for (const worker of [registration!.installing, registration!.waiting])
      worker?.addEventListener('statechange', refresh);
    const turn = ++refreshes;
    const stored = await isStored().catch(() => false);
    if (turn !== refreshes) return;
    const { installing, waiting, active } = registration!;
    if (repairWorker && (repairWorker === waiting || repairWorker === active)) pageVersion = repairWorker;
    pageVersion ??= active;
    // A worker that only repairs the copy is no update to offer.
    if (waiting && waiting === repairWorker) skipWaiting(waiting);
    const repairing = repairWorker !== null && (repairWorker === installing || repairWorker === waiting);
    report({
      offlineReady: !!active && stored && !repairing,
      updateReady: !!active && (waiting ?? active) !== pageVersion,
    });
  }

  async function register(script: string) {
    registration = await navigator.serviceWorker.register(script);
    registration.addEventListener('updatefound', refresh);
  }

  /** A worker stores the game only as it installs, and the same one installs again only under a new address. */
  async function repairIfLost() {
    await refresh();
    if (!registration!.active || registration!.installing || (await isStored())) return;
    await register(`${SCRIPT}?mended=${Date.now()}`);
    repairWorker = registration!.installing;
    await refresh();
  }

  async function start() {
    const { active } = (await navigator.serviceWorker.getRegistration()) ?? {};
    await register(active?.scriptURL.startsWith(new URL(SCRIPT, location.href).href) ? active.scriptURL : SCRIPT);
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden)
        repairIfLost()
          .then(() => registration!.update())
          .catch(ignoreFailure);
    });
    await repairIfLost();
  }
  started.then(start).catch(ignoreFailure);

  return (isStillWanted) => {
    const waiting = registration?.waiting;
    if (!waiting) return reload(isStillWanted); // Another tab accepted it.
    waiting.addEventListener('statechange', () => reload(isStillWanted), { once: true });
    skipWaiting(waiting);
  };
}

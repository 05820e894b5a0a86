import type { Workbox } from 'workbox-window';

type Report = (status: { offlineReady: boolean; updateReady: boolean }) => void;
type ApplyUpdate = (isStillWanted: () => boolean) => void;

const SCRIPT = 'sw.js';

/** Storing the game is tried again at once this many times. Later tries wait for a press, and for a rest that grows. */
const QUICK_RETRIES = 2;
const REST_PER_FAILURE_MS = 2000;

const reload: ApplyUpdate = (isStillWanted) => void (isStillWanted() && location.reload());

/**
 * Caches belong to the whole host, so another app on it can delete ours under a worker that still runs.
 * Files are stored one by one, and the manifest last.
 */
const isStored = async () => (await caches.match('manifest.webmanifest', { ignoreSearch: true })) !== undefined;

/** The address of the worker that is here already, which a repair may have changed. */
async function currentScript(): Promise<string> {
  const { active } = (await navigator.serviceWorker.getRegistration()) ?? {};
  return active?.scriptURL.startsWith(new URL(SCRIPT, location.href).href) ? active.scriptURL : SCRIPT;
}

/** Settles when the worker, if there is one, has stored the game or failed to. */
const installation = (worker: ServiceWorker | null) =>
  new Promise((settle) => (worker ? worker.addEventListener('statechange', settle) : settle(null)));

/** With no network, or with workers blocked, the game plays on as it is. */
function ignoreFailure(): void {}

/** Registers the worker once `started`, and reports on it. Returns the function that applies a ready update. */
export function watchWorker(report: Report, started: Promise<unknown>): ApplyUpdate {
  if (!navigator.serviceWorker || import.meta.env.DEV) return reload;
  let workbox: Workbox | undefined;
  let registration: ServiceWorkerRegistration | undefined;
  let pageVersion = navigator.serviceWorker.controller;
  let refreshes = 0;
  let repairWorker: ServiceWorker | null = null;
  let isStoring = false;
  let failures = 0;
  let retryAt = Infinity;

  // Workbox's own events end after one update, and miss a worker that is already installing.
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
    if (waiting && waiting === repairWorker) workbox!.messageSkipWaiting();
    const repairing = repairWorker !== null && (repairWorker === installing || repairWorker === waiting);
    report({
      offlineReady: !!active && stored && !repairing,
      updateReady: !!active && (waiting ?? active) !== pageVersion,
    });
  }

  /** A `Workbox` registers one address, once. */
  async function register(script: string) {
    const next = new (await import('workbox-window')).Workbox(script);
    registration = await next.register({ immediate: true });
    workbox = next;
    registration!.addEventListener('updatefound', refresh);
  }

  /** Resolves to whether the game is stored. */
  async function store(): Promise<boolean> {
    // A first install that fails takes its registration with it.
    if (!registration?.active) await register(await currentScript());
    await refresh();
    if (registration!.active && !registration!.installing && !(await isStored())) {
      // A worker stores the game only as it installs, and the same one installs again only under a new address.
      await register(`${SCRIPT}?mended=${Date.now()}`);
      repairWorker = registration!.installing;
      await refresh();
    }
    await installation(registration!.installing);
    return isStored();
  }

  /** Uses no timer, so that a still screen stays at rest even where storing can never work. */
  async function keepStored(): Promise<void> {
    if (isStoring) return;
    isStoring = true;
    const stored = await store().catch(() => false);
    isStoring = false;
    failures = stored ? 0 : failures + 1;
    retryAt = stored ? Infinity : performance.now() + failures * REST_PER_FAILURE_MS;
    if (!stored && failures <= QUICK_RETRIES) await keepStored();
  }

  async function catchUp() {
    if (document.hidden) return;
    await keepStored();
    await workbox?.update().catch(ignoreFailure);
  }

  void started.then(() => {
    document.addEventListener('visibilitychange', catchUp);
    addEventListener('online', catchUp);
    for (const press of ['pointerup', 'keyup'])
      addEventListener(press, () => performance.now() > retryAt && keepStored(), true);
    return keepStored();
  });

  return (isStillWanted) => {
    const waiting = registration?.waiting;
    if (!waiting) return reload(isStillWanted); // Another tab accepted it.
    waiting.addEventListener('statechange', () => reload(isStillWanted), { once: true });
    workbox!.messageSkipWaiting();
  };
}

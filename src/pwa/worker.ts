import { Workbox } from 'workbox-window';

type Report = (status: { offlineReady: boolean; updateReady: boolean }) => void;

/** Registers the worker and reports on it. Returns the function that applies a ready update. */
export function watchWorker(report: Report): (isStillWanted: () => boolean) => void {
  const reload = (isStillWanted: () => boolean) => void (isStillWanted() && location.reload());
  if (!navigator.serviceWorker || import.meta.env.DEV) return reload;

  const workbox = new Workbox('sw.js');
  let pageVersion = navigator.serviceWorker.controller;
  let applyUpdate = reload;

  // Workbox's own events end after one update and miss a worker already installing, so read the registration.
  function follow(registration: ServiceWorkerRegistration) {
    function refresh() {
      const { installing, waiting, active } = registration;
      pageVersion ??= active;
      for (const worker of [installing, waiting]) worker?.addEventListener('statechange', refresh);
      report({ offlineReady: !!active, updateReady: !!active && (!!waiting || active !== pageVersion) });
    }
    registration.addEventListener('updatefound', refresh);
    refresh();

    applyUpdate = (isStillWanted) => {
      const { waiting } = registration;
      if (!waiting) return reload(isStillWanted); // Another tab accepted it.
      waiting.addEventListener('statechange', () => reload(isStillWanted), { once: true });
      workbox.messageSkipWaiting();
    };
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) workbox.update().catch(carryOn);
    });
  }

  workbox.register().then((registration) => registration && follow(registration), carryOn);
  return (isStillWanted) => applyUpdate(isStillWanted);
}

/** With no network, or with workers blocked, the game plays on as it is. */
function carryOn(): void {}

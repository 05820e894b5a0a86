import { watchInstall, type InstallRoute } from './install.ts';
import { watchWorker } from './worker.ts';

export interface PwaStatus {
  offlineReady: boolean;
  updateReady: boolean;
  install: InstallRoute;
}

export interface Pwa {
  /** Opens the browser's own dialog, when `install` is 'prompt'. Call it from a tap. */
  install(): Promise<void>;
  /** Reloads this tab, and no other, into the new version. That can take a while, so `isStillWanted` has the last word. */
  applyUpdate(isStillWanted: () => boolean): void;
}

/** Reports the status at once, and again on each change. */
export function startPwa(onChange: (status: PwaStatus) => void): Pwa {
  let status: PwaStatus = { offlineReady: false, updateReady: false, install: 'none' };
  const report = (change: Partial<PwaStatus>) => onChange((status = { ...status, ...change }));
  return { install: watchInstall((install) => report({ install })), applyUpdate: watchWorker(report) };
}

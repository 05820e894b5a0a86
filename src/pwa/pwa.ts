import { signal, type ReadonlySignal } from '@preact/signals-core';
import { watchInstall, type InstallRoute } from './install.ts';
import { watchWorker } from './worker.ts';

export interface PwaStatus {
  offlineReady: boolean;
  updateReady: boolean;
  install: InstallRoute;
}

export interface Pwa {
  readonly status: ReadonlySignal<PwaStatus>;
  /** Opens the browser's own dialog, when `install` is 'prompt'. Call it from a tap. */
  install(): Promise<void>;
  /** Reloads this tab, and no other, into the new version. That can take a while, so `isStillWanted` has the last word. */
  applyUpdate(isStillWanted: () => boolean): void;
}

/** Storing the game waits for `started`, so that it takes no bandwidth from the first screen. */
export function startPwa(started: Promise<unknown>): Pwa {
  const status = signal<PwaStatus>({ offlineReady: false, updateReady: false, install: 'none' });
  const report = (change: Partial<PwaStatus>) => (status.value = { ...status.peek(), ...change });
  return { status, install: watchInstall((install) => report({ install })), applyUpdate: watchWorker(report, started) };
}

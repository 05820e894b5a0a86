import type { ComponentChildren } from 'preact';
import { paintTank } from '../../render/portrait.ts';
import type { Messages } from '../../text/messages.ts';
import type { App } from '../app/app.ts';
import { focusOnShow } from '../app/focus.ts';
import { Page } from '../widgets/page.tsx';
import type { RoomError } from '../../online/connection.ts';
import { Picture } from '../widgets/picture.tsx';

/** A page with one thing to say. */
export function Notice({ app, children }: { app: App; children: ComponentChildren }) {
  return (
    <Page app={app} title={app.text.online} class="notice">
      <div>{children}</div>
    </Page>
  );
}

type Recovery = keyof Messages['rooms']['recoveries'];

/** The best first. */
const RECOVERIES: Record<RoomError, Recovery[]> = {
  noServer: ['retry', 'online'],
  staticHost: ['online'],
  insecure: ['online'],
  wrongOrigin: ['online'],
  pageOutdated: ['update'],
  serverOutdated: ['retry', 'online'],
  badRequest: ['update'],
  noRoom: ['online', 'create'],
  roomFull: ['retry', 'create'],
  roomLocked: ['retry', 'create'],
  serverFull: ['retry', 'online'],
  tooManyRooms: ['online', 'retry'],
  tooManyTries: ['retry', 'online'],
  unavailable: ['retry', 'online'],
  removed: ['online', 'create'],
  replaced: ['rejoin', 'online'],
  idle: ['create', 'online'],
  roomEnded: ['create', 'online'],
  shutdown: ['create', 'online'],
  lost: ['retry', 'online'],
};

/** A reload alone would bring the stored game back, so the worker is first made to fetch the new one. */
async function update(app: App): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration();
  await registration?.update().catch(() => {});
  const worker = registration?.installing;
  if (worker) await new Promise((resolve) => worker.addEventListener('statechange', resolve));
  const askedOn = app.screens.at(-1);
  app.pwa.applyUpdate(() => app.screens.at(-1) === askedOn);
}

interface ErrorScreenProps {
  app: App;
  error: RoomError;
  onRetry(): void;
  onCreate(): void;
}

export function ErrorScreen({ app, error, onRetry, onCreate }: ErrorScreenProps) {
  const { title, advice } = app.text.rooms.errors[error];
  const actions: Record<Recovery, () => void> = {
    retry: onRetry,
    rejoin: onRetry,
    create: onCreate,
    update: () => update(app),
    online() {
      app.close();
      if (app.screens.at(-1)!.name !== 'friends') void app.visit('friends');
    },
  };
  return (
    <Notice app={app}>
      <Picture class="stranded" paint={(canvas) => paintTank(canvas, 'player')} />
      <div role="alert">
        <h2>{title}</h2>
        <p>{advice}</p>
      </div>
      {RECOVERIES[error].map((recovery, order) => (
        <button
          ref={order === 0 ? focusOnShow : undefined}
          class={order === 0 ? 'primary' : ''}
          onClick={actions[recovery]}
        >
          {app.text.rooms.recoveries[recovery]}
        </button>
      ))}
    </Notice>
  );
}

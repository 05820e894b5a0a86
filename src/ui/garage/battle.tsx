import { useLayoutEffect, useState } from 'preact/hooks';
import type { GarageRecord } from '../../play/garage/record.ts';
import { earnedIn, PARTS, unlockedBetween, type Unlock } from '../../play/garage/unlocks.ts';
import type { Match } from '../../play/match.ts';
import { garageIn, markSeen, partsIn } from '../../storage/garage.ts';
import type { App } from '../app/app.ts';
import type { SessionProps } from '../battle/views.ts';
import { Achievement } from './achievements.tsx';
import { NextUnlock, RewardPicture, wordsFor } from './rewards.tsx';

const ANNOUNCEMENT_MS = 3500;

/** Of more than this many, the result names each without its line. */
const MOST_EXPLAINED = 2;

/** Names each achievement as it is earned, with its parts. It takes no touch, and hides none of the field or the HUD. */
export function Announcement({ app }: { app: App }) {
  const earned = earnedIn(garageIn(app.saves));
  const [announced, setAnnounced] = useState(earned);
  const [shown, setShown] = useState<(typeof earned)[number]>();
  const waiting = earned.find((name) => !announced.includes(name));

  useLayoutEffect(() => {
    if (!shown && waiting) setShown(waiting);
  }, [shown, waiting]);

  useLayoutEffect(() => {
    if (!shown) return;
    app.audio.play('medal');
    const timer = setTimeout(() => {
      setAnnounced((names) => [...names, shown]);
      setShown(undefined);
    }, ANNOUNCEMENT_MS);
    return () => clearTimeout(timer);
  }, [shown]);

  return (
    <div class="announcement" role="status" data-testid="achievement">
      {shown && (
        <p key={shown} class="entry">
          <Achievement text={app.text} name={shown}>
            <ins>+{app.text.garage.parts(PARTS.achievement)}</ins>
          </Achievement>
        </p>
      )}
    </div>
  );
}

/** A result comes back after its replay, and must then say the same. */
const seenBefore = new WeakMap<Match, GarageRecord['seen']>();

/** For a result: what has been earned and unlocked since the last one, and what comes next. */
export function GarageProgress({ app, session }: SessionProps) {
  const garage = garageIn(app.saves);
  const seen = seenBefore.get(session.match) ?? garage.seen;
  seenBefore.set(session.match, seen);
  const parts = partsIn(app.saves);
  const achievements = earnedIn(garage).filter((name) => !seen.achievements.includes(name));
  const unlocks = unlockedBetween(seen.parts, parts);
  useLayoutEffect(() => markSeen(app.saves), [parts]);

  return (
    <div class="garage-progress" data-brief={achievements.length + unlocks.length > MOST_EXPLAINED}>
      <NextUnlock app={app} gained={Math.max(parts - seen.parts, 0)} />
      {unlocks.map((unlock) => (
        <Unlocked app={app} unlock={unlock} />
      ))}
      {achievements.map((name) => (
        <p class="entry">
          <Achievement text={app.text} name={name} />
        </p>
      ))}
    </div>
  );
}

/** Unlocks up to this total have been named between two battles. The run's result names them all again. */
let partsNamed = 0;
const partsBefore = new WeakMap<Match, number>();

/** The latest unlock that a run's battle has brought, if any. */
export function unlockIn({ app, session }: SessionProps): Unlock | undefined {
  const before = partsBefore.get(session.match) ?? Math.max(partsNamed, garageIn(app.saves).seen.parts);
  partsBefore.set(session.match, before);
  partsNamed = partsIn(app.saves);
  return unlockedBetween(before, partsNamed).at(-1);
}

interface UnlockProps {
  app: App;
  unlock: Unlock;
}

function UnlockName({ app: { text }, unlock }: UnlockProps) {
  return (
    <b>
      {text.garage.unlocked(wordsFor(unlock, text).name)} <small>{text.garage.kinds[unlock.kind]}</small>
    </b>
  );
}

/** For where there is room for one line. */
export function UnlockLine({ app, unlock }: UnlockProps) {
  return (
    <p class="entry unlocked one-line" data-testid="unlocked">
      <RewardPicture app={app} reward={unlock} />
      <UnlockName app={app} unlock={unlock} />
    </p>
  );
}

function Unlocked({ app, unlock }: UnlockProps) {
  const text = app.text.garage;
  const line = wordsFor(unlock, app.text).note;
  const inUse = app.saves.settings.paint === unlock.name;
  return (
    <p class="entry unlocked" data-testid="unlocked">
      <RewardPicture app={app} reward={unlock} />
      <span class="entry-words">
        <UnlockName app={app} unlock={unlock} /> {line && <small>{line}</small>}
      </span>
      {unlock.kind === 'paint' && (
        <button aria-pressed={inUse} onClick={() => app.changeSettings({ paint: unlock.name })}>
          {inUse ? text.inUse : text.use}
        </button>
      )}
    </p>
  );
}

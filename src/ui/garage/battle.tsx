import { useLayoutEffect, useState } from 'preact/hooks';
import { withoutBattle } from '../../play/garage/record.ts';
import { earnedIn, partsEarned, unlockedBetween, type Unlock } from '../../play/garage/unlocks.ts';
import { garageIn, partsIn } from '../../storage/garage.ts';
import type { App } from '../app/app.ts';
import type { SessionProps } from '../battle/views.ts';
import { Achievement } from './achievements.tsx';
import { NextUnlock, RewardPicture, wordsFor } from './rewards.tsx';
import { GARAGE_TEXT } from './text.ts';

export { openGarage, watchForGarage } from '../../storage/garage.ts';

const ANNOUNCEMENT_MS = 3500;

/** What this battle has brought so far. */
function gainsOf({ app: { saves }, session: { serial, earlierRecords } }: SessionProps) {
  const garage = garageIn(saves);
  const before = partsEarned(withoutBattle(garage, serial), earlierRecords.campaign);
  const after = partsIn(saves);
  return {
    parts: after - before,
    achievements: earnedIn(garage).filter((name) => garage.achievements[name] === serial),
    unlocks: unlockedBetween(before, after),
  };
}

/** Names each achievement as it is earned, over the battle's heading. It takes no touch and hides none of the field. */
export function Announcement({ app, session }: SessionProps) {
  const { achievements } = garageIn(app.saves);
  const earned = earnedIn(garageIn(app.saves)).filter((name) => achievements[name] === session.serial);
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
          <Achievement language={app.language} name={shown} />
        </p>
      )}
    </div>
  );
}

/** For a result: what the battle earned and unlocked, and what comes next. */
export function GarageProgress(props: SessionProps) {
  const { app } = props;
  const { parts, achievements, unlocks } = gainsOf(props);
  return (
    <div class="garage-progress">
      {unlocks.map((unlock) => (
        <Unlocked app={app} unlock={unlock} />
      ))}
      {achievements.map((name) => (
        <p class="entry">
          <Achievement language={app.language} name={name} />
        </p>
      ))}
      <NextUnlock app={app} gained={parts} />
    </div>
  );
}

function Unlocked({ app, unlock }: { app: App; unlock: Unlock }) {
  const text = GARAGE_TEXT[app.language];
  const [name, line = text.kinds[unlock.kind]] = wordsFor(unlock, app.language);
  const inUse = app.saves.settings.paint === unlock.name;
  return (
    <p class="entry unlocked" data-testid="unlocked">
      <RewardPicture app={app} reward={unlock} />
      <span class="entry-words">
        <b>
          {text.unlocked}: {name}
        </b>{' '}
        <small>{line}</small>
      </span>
      {unlock.kind === 'paint' && (
        <button aria-pressed={inUse} onClick={() => app.changeSettings({ paint: unlock.name })}>
          {inUse ? text.inUse : text.use}
        </button>
      )}
    </p>
  );
}

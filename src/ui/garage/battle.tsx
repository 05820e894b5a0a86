import { useLayoutEffect } from 'preact/hooks';
import { newsIn, seenAfterFirst } from '../../play/garage/news.ts';
import type { GarageRecord } from '../../play/garage/record.ts';
import type { Unlock } from '../../play/garage/unlocks.ts';
import type { Match } from '../../play/match.ts';
import { addToGarage, garageIn, partsIn } from '../../storage/garage.ts';
import type { App } from '../app/app.ts';
import type { SessionProps } from '../battle/views.ts';
import { Achievement } from './achievements.tsx';
import { NextUnlock, RewardPicture, wordsFor } from './rewards.tsx';

/** A result comes back after its replay, and must then say the same. */
const seenBefore = new WeakMap<Match, GarageRecord['seen']>();

/** For a result: one thing that has been earned or, with none waiting, how near the next unlock is. */
export function GarageProgress({ app, session }: SessionProps) {
  const seen = seenBefore.get(session.match) ?? garageIn(app.saves).seen;
  seenBefore.set(session.match, seen);
  const garage = { ...garageIn(app.saves), seen };
  const parts = partsIn(app.saves);
  const [news] = newsIn(garage, parts);
  useLayoutEffect(() => void addToGarage(app.saves.store, { seen: seenAfterFirst(garage, parts) }), [parts]);

  return (
    <div class="garage-progress" data-news={Boolean(news)}>
      {!news ? (
        <NextUnlock app={app} gained={Math.max(parts - seen.parts, 0)} />
      ) : news.kind === 'achievement' ? (
        <p class="entry" data-testid="achievement">
          <Achievement text={app.text} name={news.name}>
            <small>{app.text.garage.achievement}</small>
          </Achievement>
        </p>
      ) : (
        <Unlocked app={app} unlock={news} />
      )}
    </div>
  );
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

import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { afterTelling, keyOf, newsIn, type News } from '../../play/garage/news.ts';
import type { Progress } from '../../play/garage/progress.ts';
import type { GarageRecord } from '../../play/garage/record.ts';
import type { Reward } from '../../play/garage/unlocks.ts';
import { addToGarage, garageIn, progressIn } from '../../storage/garage.ts';
import type { App } from '../app/app.ts';
import type { SessionProps } from '../battle/views.ts';
import { Achievement } from './achievements.tsx';
import { NextUnlock, RewardPicture } from './rewards.tsx';
import { kindOf, wordsFor } from './words.ts';

/** A result comes back after its replay, and must then say the same. */
const knownBefore = new WeakMap<object, Pick<GarageRecord, 'seen' | 'told'>>();

/** The player's progress, with only what they had been told before this occasion. */
function progressAt({ saves }: App, occasion: object): Progress {
  const { seen, told } = knownBefore.get(occasion) ?? garageIn(saves);
  knownBefore.set(occasion, { seen, told });
  const progress = progressIn(saves);
  return { ...progress, garage: { ...progress.garage, seen, told } };
}

interface GarageNewsProps {
  app: App;
  /** The battle whose result this is, or the screen. */
  occasion: object;
  /** Shown when there is no news. By default, how near the next unlock is. */
  children?: ComponentChildren;
}

/** One thing that has been earned, and on a tap the next. What is not shown waits for another occasion. */
export function GarageNews({ app, occasion, children }: GarageNewsProps) {
  const progress = progressAt(app, occasion);
  const all = newsIn(progress);
  const [place, setPlace] = useState(0);
  const news = all[place];
  const waiting = all.length - place - 1;
  useLayoutEffect(
    () => void addToGarage(app.saves.store, afterTelling(progress, place + 1)),
    [progress.parts, news && keyOf(news)],
  );

  return (
    <div class="garage-progress" data-news={Boolean(news)}>
      {news ? (
        <Item key={keyOf(news)} app={app} news={news} />
      ) : (
        (children ?? <NextUnlock app={app} gained={Math.max(progress.parts - progress.garage.seen.parts, 0)} />)
      )}
      {waiting > 0 && (
        <button data-testid="more-news" onClick={() => setPlace(place + 1)}>
          {app.text.feats.moreNews(waiting)}
        </button>
      )}
    </div>
  );
}

export const GarageProgress = ({ app, session }: SessionProps) => <GarageNews app={app} occasion={session.match} />;

function Item({ app, news }: { app: App; news: News }) {
  const { text } = app;
  if (news.kind === 'achievement')
    return (
      <p class="entry" data-testid="achievement">
        <Achievement text={text} name={news.name}>
          <small>{text.garage.achievement}</small>
        </Achievement>
      </p>
    );
  if (news.kind !== 'rank') return <Unlocked app={app} reward={news} />;
  return (
    <p class="entry unlocked" data-testid="rank-opened">
      <span class="medal earned" aria-hidden="true">
        <b>{news.name}</b>
      </span>
      <span class="entry-words">
        <b>{text.expedition.opened(news.name)}</b> <small>{text.expedition.hardships[news.name]}</small>
      </span>
    </p>
  );
}

function Unlocked({ app, reward }: { app: App; reward: Reward }) {
  const text = app.text.garage;
  const { name, note } = wordsFor(reward, app.text);
  const inUse = app.saves.settings.paint === reward.name;
  return (
    <p class="entry unlocked" data-testid="unlocked">
      <RewardPicture app={app} reward={reward} />
      <span class="entry-words">
        <b>
          {text.unlocked(name)} <small>{kindOf(reward, app.text)}</small>
        </b>{' '}
        {note && <small>{note}</small>}
      </span>
      {reward.kind === 'paint' && (
        <button aria-pressed={inUse} onClick={() => app.changeSettings({ paint: reward.name })}>
          {inUse ? text.inUse : text.use}
        </button>
      )}
    </p>
  );
}

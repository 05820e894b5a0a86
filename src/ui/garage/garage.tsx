import './garage.css';
import { useState } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../game/units.ts';
import { allProgress, countMedals } from '../../modes/progress.ts';
import { ACHIEVEMENT_NAMES } from '../../play/garage/achievements.ts';
import { lifetimeStats } from '../../play/garage/record.ts';
import { PARTS, earnedIn, nextUnlock, PAINTS, UNLOCKS } from '../../play/garage/unlocks.ts';
import { garageIn, markSeen, partsIn } from '../../storage/garage.ts';
import type { App } from '../app/app.ts';
import { formatScore } from '../text/format.ts';
import { Card, Page } from '../widgets/page.tsx';
import { Achievement } from './achievements.tsx';
import { HullChoice } from './hull-choice.tsx';
import { NextUnlock, Price, RewardChoice, RewardPicture, TankPicture, wordsFor } from './rewards.tsx';

export async function enter(app: App): Promise<void> {
  await app.saves.loaded();
  markSeen(app.saves);
  app.open({ name: 'garage', view: () => <Garage app={app} /> });
}

const TABS = { tank: Tank, achievements: Achievements, stats: Stats };
type Tab = keyof typeof TABS;

function Garage({ app }: { app: App }) {
  const text = app.text.garage;
  const [tab, setTab] = useState<Tab>('tank');
  const Shown = TABS[tab];
  const parts = partsIn(app.saves);
  const total = (
    <b class="parts" data-testid="parts">
      {text.parts(parts)}
    </b>
  );
  return (
    <Page app={app} title={app.text.garage.title} class="garage" tools={total}>
      <div class="showroom">
        <div class="turntable">
          <TankPicture hull={app.saves.choices.expedition.hull} paint={app.saves.settings.paint} />
        </div>
        {nextUnlock(parts) ? <NextUnlock app={app} /> : <p class="best">{text.allUnlocked}</p>}
      </div>
      <div class="shelves">
        <div class="tabs">
          {(Object.keys(TABS) as Tab[]).map((name) => (
            <button data-testid={name} aria-pressed={name === tab} onClick={() => setTab(name)}>
              {text.tabs[name]}
            </button>
          ))}
        </div>
        <Shown app={app} />
      </div>
    </Page>
  );
}

function Tank({ app }: { app: App }) {
  const text = app.text.garage;
  const { saves } = app;
  const parts = partsIn(saves);
  return (
    <>
      <Card title={text.paint}>
        <RewardChoice
          app={app}
          label={text.paint}
          rewards={PAINTS.map((name) => ({ kind: 'paint' as const, name }))}
          chosen={saves.settings.paint}
          onChoose={(paint) => app.changeSettings({ paint })}
        />
      </Card>
      <Card title={text.hulls}>
        <HullChoice
          app={app}
          value={saves.choices.expedition.hull}
          onChange={(hull) => saves.changeChoices('expedition', { hull })}
        />
      </Card>
      <Card title={text.upgrades}>
        <ul class="entries">
          {UNLOCKS.filter(({ kind }) => kind === 'upgrade').map((unlock) => {
            const { name, note: line } = wordsFor(unlock, app.text);
            const isLocked = unlock.parts > parts;
            return (
              <li class={isLocked ? 'entry locked' : 'entry'}>
                <RewardPicture app={app} reward={unlock} />
                <span class="entry-words">
                  <b>{name}</b> <small>{line}</small>
                </span>
                {isLocked && <Price app={app} parts={unlock.parts} />}
              </li>
            );
          })}
        </ul>
      </Card>
      <p class="note">{text.earning(PARTS)}</p>
    </>
  );
}

function Achievements({ app }: { app: App }) {
  const text = app.text.garage;
  const earned = earnedIn(garageIn(app.saves));
  return (
    <Card title={`${text.earned} ${earned.length} / ${ACHIEVEMENT_NAMES.length}`}>
      <ul class="entries">
        {ACHIEVEMENT_NAMES.map((name) => (
          <li class="entry" data-achievement={name} data-earned={earned.includes(name)}>
            <Achievement text={app.text} name={name} earned={earned.includes(name)} />
            {earned.includes(name) && <span class="unseen">{text.earned}</span>}
          </li>
        ))}
      </ul>
    </Card>
  );
}

function Stats({ app }: { app: App }) {
  const text = app.text.garage;
  const { saves } = app;
  const stats = { ...lifetimeStats(garageIn(saves)), medals: countMedals(allProgress(saves.records.campaign)) };
  const minutes = Math.round(stats.ticks / TICKS_PER_SECOND / 60);
  const shown = (name: keyof typeof stats) =>
    name === 'ticks'
      ? text.duration({ hours: Math.floor(minutes / 60), minutes: minutes % 60 })
      : formatScore(stats[name]);
  return (
    <>
      <dl class="lifetime">
        {(Object.keys(text.stats) as (keyof typeof stats)[]).map((name) => (
          <div class="card">
            <dt class="label">{text.stats[name]}</dt>
            <dd data-testid={`lifetime-${name}`}>{shown(name)}</dd>
          </div>
        ))}
      </dl>
      <p class="note">{text.counted}</p>
    </>
  );
}

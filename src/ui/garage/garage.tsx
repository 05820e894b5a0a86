import './garage.css';
import { signal, type Signal } from '@preact/signals';
import { TICKS_PER_SECOND } from '../../game/units.ts';
import { allProgress, countMedals } from '../../modes/progress.ts';
import { ACHIEVEMENT_NAMES } from '../../play/garage/achievements.ts';
import { lifetimeStats } from '../../play/garage/record.ts';
import { PARTS, earnedIn } from '../../play/garage/unlocks.ts';
import { garageIn, partsIn } from '../../storage/garage.ts';
import type { App } from '../app/app.ts';
import { SKULL } from '../modes/runs/icons.ts';
import { formatScore } from '../text/format.ts';
import { GOAL_ICONS } from '../widgets/encounters.tsx';
import { Icon } from '../widgets/icon.tsx';
import { CROSSHAIR, FLAG, STAR, TROPHY } from '../widgets/icons.ts';
import { BOLT } from '../widgets/medals.tsx';
import { Card, Page } from '../widgets/page.tsx';
import { Achievement } from './achievements.tsx';
import { GarageNews } from './battle.tsx';
import { Collection } from './collection.tsx';
import { Feats, NextFeats } from './feats.tsx';
import { History } from './history.tsx';
import { HullChoice } from './hull-choice.tsx';
import { NextUnlock, PaintChoice, TankPicture } from './rewards.tsx';

const TABS = {
  tank: Tank,
  feats: Feats,
  collection: Collection,
  history: History,
  achievements: Achievements,
  stats: Stats,
};
type Tab = keyof typeof TABS;
const TAB_NAMES = Object.keys(TABS) as Tab[];

/** Its address may name a tab. */
export async function enter(app: App, argument: string): Promise<void> {
  await app.saves.loaded();
  const tab = signal(TAB_NAMES.find((name) => name === argument) ?? 'tank');
  app.open({ name: 'garage', view: () => <Garage app={app} tab={tab} /> });
}

/** `tab` outlasts a screen above this one. */
function Garage({ app, tab }: { app: App; tab: Signal<Tab> }) {
  const text = app.text.garage;
  const { feats, collection, history } = app.text;
  const labels = { ...text.tabs, feats: feats.title, collection: collection.title, history: history.title };
  const Shown = TABS[tab.value];
  const parts = partsIn(app.saves);
  const total = (
    <b class="parts" data-testid="parts">
      {text.parts(parts)}
    </b>
  );
  return (
    <Page app={app} title={app.text.garage.title} class="garage" tools={total}>
      <div class="card showroom" data-tab={tab.value}>
        <div class="turntable">
          <TankPicture hull={app.saves.choices.expedition.hull} paint={app.saves.settings.paint} />
        </div>
        <GarageNews app={app} occasion={tab}>
          <NextUnlock app={app} />
          <NextFeats app={app} count={1} />
        </GarageNews>
      </div>
      <div class="shelves">
        <div class="tabs">
          {TAB_NAMES.map((name) => (
            <button data-testid={name} aria-pressed={name === tab.value} onClick={() => (tab.value = name)}>
              {labels[name]}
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
  return (
    <>
      <Card title={text.paint}>
        <PaintChoice app={app} />
      </Card>
      <Card title={text.hulls}>
        <HullChoice
          app={app}
          value={saves.choices.expedition.hull}
          onChange={(hull) => saves.changeChoices('expedition', { hull })}
        />
      </Card>
      <p class="note">{text.earning(PARTS)}</p>
    </>
  );
}

function Achievements({ app }: { app: App }) {
  const text = app.text.garage;
  const earned = earnedIn(garageIn(app.saves));
  return (
    <Card title={text.earnedCount({ count: earned.length, total: ACHIEVEMENT_NAMES.length })}>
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

const CLOCK = 'M12 3a9 9 0 1 0 .01 0M12 7v5l3 3';

const STAT_LOOKS = {
  battles: { icon: FLAG, fill: 'sky' },
  wins: { icon: TROPHY, fill: 'green' },
  kills: { icon: CROSSHAIR, fill: 'pink' },
  bosses: { icon: GOAL_ICONS.boss, fill: 'violet' },
  pickUps: { icon: STAR, fill: 'teal' },
  deaths: { icon: SKULL, fill: 'sky' },
  medals: { icon: BOLT, fill: 'green' },
  ticks: { icon: CLOCK, fill: 'pink' },
};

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
        {(Object.keys(text.stats) as (keyof typeof text.stats)[]).map((name) => (
          <div class="card" style={{ '--fill': `var(--${STAT_LOOKS[name].fill})` }}>
            <dt class="label">
              <span class="medal earned">
                <Icon path={STAT_LOOKS[name].icon} />
              </span>
              {text.stats[name]}
            </dt>
            <dd class="headline" data-testid={`lifetime-${name}`}>
              {shown(name)}
            </dd>
          </div>
        ))}
      </dl>
      <p class="note">{text.counted}</p>
    </>
  );
}

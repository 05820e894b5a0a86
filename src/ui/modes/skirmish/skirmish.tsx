import type { Level } from '../../../game/setup.ts';
import { loadSkirmishField } from '../../../levels/fields.ts';
import { skirmishPlan } from '../../../modes/skirmish.ts';
import { newSeed } from '../../app/seed.ts';
import type { App } from '../../app/app.ts';
import { play } from '../../battle/launch.tsx';
import { translated } from '../../text/language.ts';
import { PartnerChoice } from '../../widgets/battle-choices.tsx';
import { Slider } from '../../widgets/fields.tsx';
import { LevelMap } from '../../widgets/level-map.tsx';
import { Card, Page } from '../../widgets/page.tsx';

const TEXT = translated(
  {
    brief: 'One life, twenty enemies, no pick-ups.',
    speeds: { playerSpeed: 'Your speed', enemySpeed: 'Enemy speed', bulletSpeed: 'Bullet speed' },
  },
  {
    brief: '一条命，二十辆敌军坦克，没有道具。',
    speeds: { playerSpeed: '我方速度', enemySpeed: '敌军速度', bulletSpeed: '炮弹速度' },
  },
);

const SPEEDS = ['playerSpeed', 'enemySpeed', 'bulletSpeed'] as const;

export async function enter(app: App): Promise<void> {
  const level = await loadSkirmishField();
  app.open({ name: 'skirmish', view: () => <Skirmish app={app} level={level} /> });
}

function Skirmish({ app, level }: { app: App; level: Level }) {
  const text = TEXT[app.language];
  const { difficulty } = app.saves.settings;
  const { partner } = app.saves.choices.campaign;
  const skirmishSpeeds = app.saves.choices.skirmish.speeds;
  const start = async () =>
    play(app, await skirmishPlan({ difficulty, partner, seed: newSeed(), speeds: skirmishSpeeds }));
  return (
    <Page
      app={app}
      title={app.text.modes.skirmish}
      class="briefing"
      footer={
        <button class="primary" data-testid="play" onClick={start}>
          {app.text.play}
        </button>
      }
    >
      <LevelMap level={level} />
      <Card>
        <p class="note">{text.brief}</p>
        <PartnerChoice app={app} />
        <div>
          {SPEEDS.map((speed) => (
            <Slider
              label={text.speeds[speed]}
              value={skirmishSpeeds[speed]}
              min={50}
              max={200}
              step={25}
              format={(percent) => `${percent}%`}
              onChange={(percent) =>
                app.saves.changeChoices('skirmish', { speeds: { ...skirmishSpeeds, [speed]: percent } })
              }
            />
          ))}
        </div>
      </Card>
    </Page>
  );
}

import './skirmish.css';
import type { Level } from '../../../game/setup.ts';
import { loadSkirmishField } from '../../../levels/fields.ts';
import { partnerIn } from '../../../modes/defence.ts';
import { bestKey, skirmishPlan, skirmishResult, SPEEDS, type SkirmishBest } from '../../../modes/skirmish.ts';
import { optionsFor } from '../../../play/session.ts';
import { drawBullet } from '../../../render/art/effects.ts';
import { paintCentred, paintTank } from '../../../render/portrait.ts';
import type { App } from '../../app/app.ts';
import type { SessionProps } from '../../battle/views.ts';
import { newSeed, play } from '../../battle/launch.tsx';
import { LocalResult } from '../../result/result.tsx';
import { formatScore, formatTicks } from '../../text/format.ts';
import { NextStartNote, PartnerChoice } from '../../widgets/battle-choices.tsx';
import { Slider } from '../../widgets/fields.tsx';
import { LevelMap } from '../../widgets/level-map.tsx';
import { Card, Page } from '../../widgets/page.tsx';
import { Picture } from '../../widgets/picture.tsx';
import { StartButtons } from '../start-buttons.tsx';

export async function enter(app: App): Promise<void> {
  const level = await loadSkirmishField();
  app.open({ name: 'skirmish', view: () => <Skirmish app={app} level={level} /> });
}

function Skirmish({ app, level }: { app: App; level: Level }) {
  const text = app.text.skirmish;
  const { saves } = app;
  const { partner, speeds } = saves.choices.skirmish;
  const saved = saves.battles.skirmish;
  const best = saves.records.skirmish[bestKey(partner, speeds)];
  const { paint } = saves.settings;
  const pictures = {
    playerSpeed: (canvas: HTMLCanvasElement) => paintTank(canvas, 'raider', { paint }),
    enemySpeed: (canvas: HTMLCanvasElement) => paintTank(canvas, 'fast'),
    bulletSpeed: (canvas: HTMLCanvasElement) => paintCentred(canvas, 16, (ctx) => drawBullet(ctx, 1)),
  };
  const start = async () => play(app, await skirmishPlan(optionsFor(saves, 'skirmish', newSeed())));
  return (
    <Page
      app={app}
      title={app.text.modes.skirmish}
      class="briefing skirmish"
      footer={<StartButtons app={app} saved={saved} onPlay={start} />}
    >
      <LevelMap level={level} />
      <Card>
        <p class="skirmish-brief">{text.brief}</p>
        <dl class="plaques" data-testid="best">
          <div>
            <dt class="label">{text.plaques.score}</dt>
            <dd>{best ? formatScore(best.score) : '–'}</dd>
          </div>
          <div>
            <dt class="label">{text.plaques.ticks}</dt>
            <dd>{best?.ticks ? formatTicks(best.ticks) : '–'}</dd>
          </div>
        </dl>
        <PartnerChoice app={app} mode="skirmish" />
        <div>
          {SPEEDS.map((speed) => (
            <Slider
              label={text.speeds[speed]}
              picture={<Picture paint={pictures[speed]} />}
              value={speeds[speed]}
              min={50}
              max={200}
              step={25}
              format={(percent) => `${percent}%`}
              onChange={(percent) => saves.changeChoices('skirmish', { speeds: { ...speeds, [speed]: percent } })}
            />
          ))}
          {saved && SPEEDS.some((speed) => saved.snapshot.setup.overrides[speed] !== speeds[speed]) && (
            <NextStartNote app={app} />
          )}
        </div>
      </Card>
    </Page>
  );
}

export function Result({ app, session }: SessionProps) {
  const { state } = session.match;
  const key = bestKey(partnerIn(state.setup), state.setup.overrides);
  const earlier = session.earlierRecords.skirmish[key];
  const { score, ticks } = skirmishResult(state);
  const isNew = score > (earlier?.score ?? 0) || (ticks ?? Infinity) < (earlier?.ticks ?? Infinity);
  return (
    <LocalResult app={app} session={session}>
      <Best app={app} best={app.saves.records.skirmish[key]} isNew={isNew} />
    </LocalResult>
  );
}

function Best({ app, best, isNew }: { app: App; best: SkirmishBest | undefined; isNew?: boolean }) {
  const text = app.text.skirmish;
  const stats = best && [text.best(formatScore(best.score)), best.ticks && text.fastest(formatTicks(best.ticks))];
  return (
    <p class="best" data-testid="best">
      {isNew && <b>{text.newBest} </b>}
      {stats?.filter(Boolean).join(' · ') ?? text.noBest}
    </p>
  );
}

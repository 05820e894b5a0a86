import './replay.css';
import { isDefence } from '../../game/rule-sets.ts';
import { decodeReplayLink } from '../../replay/encoding.ts';
import type { Replay } from '../../replay/replay.ts';
import type { App } from '../app/app.ts';
import { play } from '../battle/launch.tsx';
import { formatScore, formatTicks } from '../text/format.ts';
import { previewLevel } from '../modes/level/level-preview.tsx';
import { SHARE } from '../sharing/icons.ts';
import { explainingRefusals } from '../sharing/refusals.ts';
import { SHARING_TEXT } from '../sharing/text.ts';
import { Action } from '../widgets/actions.tsx';
import { FLAG } from '../widgets/icons.ts';
import { LevelMap } from '../widgets/level-map.tsx';
import { Card, Page } from '../widgets/page.tsx';
import { challengePlan } from '../../modes/challenge.ts';
import { shareReplay } from './share-replay.ts';
import { REPLAY_TEXT, replayTitle } from './text.ts';
import { verdictOn } from './verdict.ts';
import { watchReplay } from './viewer.tsx';

export function enter(app: App, packed: string): Promise<void> {
  const hash = `#replay=${packed}`;
  return explainingRefusals(app, async () => previewReplay(app, await decodeReplayLink(hash), hash));
}

export function previewReplay(app: App, replay: Replay, hash?: string): void {
  app.open({ name: 'replay preview', hash, view: () => <ReplayPreview app={app} replay={replay} /> });
}

function ReplayPreview({ app, replay }: { app: App; replay: Replay }) {
  const text = REPLAY_TEXT[app.language];
  const { setup, summary } = replay;
  const name = app.saves.settings.playerName.trim() || app.text.player(1);
  const takeOn = () => play(app, challengePlan(setup, name));

  const footer = (
    <>
      <button class="primary" data-testid="watch" onClick={() => watchReplay(app, replay)}>
        {text.watch}
      </button>
      <button data-testid="play" onClick={takeOn}>
        {text.takeOn}
      </button>
    </>
  );
  return (
    <Page app={app} title={replayTitle(replay, app.language)} class="briefing level-preview" footer={footer}>
      <LevelMap level={setup.level} />
      <Card>
        <h2 class={`verdict ${summary.outcome?.result ?? ''}`}>{verdictOn(app, setup, summary.outcome)}</h2>
        <Figures app={app} replay={replay} />
        <p class="note">{text.takeOnNote}</p>
        <div class="actions">
          <Action icon={FLAG} label={text.level} onClick={() => previewLevel(app, setup.level, {})} />
          <Action icon={SHARE} label={SHARING_TEXT[app.language].share} onClick={() => shareReplay(app, replay)} />
        </div>
      </Card>
    </Page>
  );
}

function Figures({ app, replay: { setup, summary } }: { app: App; replay: Replay }) {
  const text = REPLAY_TEXT[app.language];
  const people = summary.seats.filter((_, seat) => !setup.seats[seat]!.wingman);
  const total = (figure: 'score' | 'kills') => people.reduce((sum, seat) => sum + seat[figure], 0);
  const figures = isDefence(setup.level)
    ? { [app.text.score]: formatScore(total('score')), [text.kills]: total('kills') }
    : { [text.tanks]: people.length, [text.mostKills]: Math.max(0, ...people.map(({ kills }) => kills)) };
  const time = formatTicks(summary.outcome?.tick ?? summary.ticks);
  return (
    <div class="replay-figures" data-testid="figures">
      {Object.entries({ ...figures, [text.time]: time }).map(([label, figure]) => (
        <p class="figure">
          <span class="label">{label}</span> <b>{figure}</b>
        </p>
      ))}
    </div>
  );
}

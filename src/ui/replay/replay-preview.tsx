import './replay.css';
import { contestOf, isMatch } from '../../modes/challenge/contest.ts';
import { decodeReplayLink, encodeReplayLink } from '../../replay/encoding.ts';
import type { Replay } from '../../replay/replay.ts';
import type { App } from '../app/app.ts';
import { BeatButton } from '../modes/challenge/beat-button.tsx';
import { verifyContest, type VerifiedContest } from '../modes/challenge/verify.ts';
import { previewLevel } from '../modes/level/level-preview.tsx';
import { SHARE } from '../sharing/icons.ts';
import { explainingRefusals } from '../sharing/refusals.ts';
import { formatScore, formatTicks } from '../text/format.ts';
import { Action } from '../widgets/actions.tsx';
import { FLAG } from '../widgets/icons.ts';
import { LevelMap } from '../widgets/level-map.tsx';
import { Card, Page } from '../widgets/page.tsx';
import { openChecked } from './checking.tsx';
import { useKeepButton } from './keep-replay.ts';
import { shareReplay } from './share-replay.ts';
import { replayTitle } from './replay-title.ts';
import { verdictOn } from './verdict.ts';
import { watchReplay } from './viewer.tsx';

export function enter(app: App, packed: string): Promise<void> {
  const hash = `#replay=${packed}`;
  return explainingRefusals(app, async () => previewReplay(app, await decodeReplayLink(hash), hash));
}

export function previewReplay(app: App, replay: Replay, hash?: string): void {
  openChecked(app, { name: 'replay preview', hash }, replayTitle(replay, app.text), async (pause) => {
    const verified = await verifyContest(contestOf(replay), await encodeReplayLink(replay), pause);
    return () => <ReplayPreview app={app} verified={verified} />;
  });
}

function ReplayPreview({ app, verified }: { app: App; verified: VerifiedContest }) {
  const text = app.text.replay;
  const { replay } = verified.contest;
  const { setup, summary } = replay;
  const map = <LevelMap level={setup.level} />;

  const footer = (
    <>
      <button class="primary" data-testid="watch" onClick={() => watchReplay(app, replay)}>
        {text.watch}
      </button>
      <BeatButton app={app} verified={verified} />
    </>
  );
  return (
    <Page app={app} title={replayTitle(replay, app.text)} class="briefing level-preview" footer={footer}>
      {map}
      <Card>
        <h2 class={`verdict ${summary.outcome?.result ?? ''}`}>{verdictOn(app, setup, summary.outcome)}</h2>
        <Stats app={app} verified={verified} />
        <div class="actions">
          <Action icon={FLAG} label={text.level} onClick={() => previewLevel(app, setup.level, {})} />
          <Action {...useKeepButton(app, replay)} />
          <Action icon={SHARE} label={app.text.share} onClick={() => shareReplay(app, replay, map)} />
        </div>
      </Card>
    </Page>
  );
}

function Stats({ app, verified: { contest, score } }: { app: App; verified: VerifiedContest }) {
  const text = app.text.replay;
  const { setup, summary } = contest.replay;
  const kills = summary.seats.filter((_, seat) => !setup.seats[seat]!.wingman).map((seat) => seat.kills);
  const stats = isMatch(setup)
    ? { [text.tanks]: kills.length, [text.mostKills]: Math.max(0, ...kills) }
    : {
        [app.text.score]: formatScore(score.points),
        [app.text.result.kills]: kills.reduce((sum, count) => sum + count, 0),
      };
  const time = formatTicks(summary.outcome?.tick ?? summary.ticks);
  return (
    <div class="replay-stats" data-testid="figures">
      {Object.entries({ ...stats, [app.text.result.time]: time }).map(([label, value]) => (
        <p class="readout">
          <span class="label">{label}</span> <b>{value}</b>
        </p>
      ))}
    </div>
  );
}

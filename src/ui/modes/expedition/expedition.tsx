import { useMemo } from 'preact/hooks';
import { catalogueOf, LATEST_CATALOGUE } from '../../../game/upgrades/catalogue.ts';
import type { ExpeditionHull } from '../../../game/kinds.ts';
import { RANKS, type Rank } from '../../../modes/expedition/ranks.ts';
import { bestKey, highestOpenRank } from '../../../modes/expedition/records.ts';
import { hasEnded } from '../../../modes/runs/run.ts';
import type { App } from '../../app/app.ts';
import { newSeed } from '../../battle/launch.tsx';
import { HullChoice } from '../../garage/hull-choice.tsx';
import { BuildList } from '../../upgrades/upgrade-card.tsx';
import { NextStartNote, PartnerChoice } from '../../widgets/battle-choices.tsx';
import { LOCK } from '../../widgets/fields.tsx';
import { Icon } from '../../widgets/icon.tsx';
import { Card, Page } from '../../widgets/page.tsx';
import { continueRun } from '../runs/continue-run.tsx';
import { Route } from '../runs/route.tsx';
import { savedRun } from '../runs/saved-run.ts';
import { Builds } from '../runs/summary.tsx';
import { StartButtons } from '../start-buttons.tsx';
import { describeBest, planExpedition, startRun } from './battle.tsx';

export async function enter(app: App): Promise<void> {
  await app.saves.loaded();
  app.open({ name: 'expedition', view: () => <Expedition app={app} /> });
}

function Expedition({ app }: { app: App }) {
  const text = app.text.expedition;
  const { choices, records } = app.saves;
  // The route on show is the one that Play takes.
  const seed = useMemo(newSeed, []);
  const plan = planExpedition(app, seed);
  const { rank } = plan.data!;
  const saved = savedRun(app, 'expedition');
  const run = saved ?? plan.data!;
  const best = records.expedition[bestKey(choices.expedition.partner, rank)];
  const battle = run.results.length + (hasEnded(run) ? 0 : 1);
  const { hull } = plan.setup.seats[0]!;
  const question = { title: text.startOver.title, text: text.startOver.text(battle), confirm: text.newRun };
  return (
    <Page
      app={app}
      title={app.text.modes.expedition}
      class="run-screen"
      footer={
        <StartButtons
          app={app}
          saved={saved && (() => continueRun(app, 'expedition'))}
          startOver={text.newRun}
          onPlay={() => startRun(app, plan, question)}
        />
      }
    >
      <div>
        <div class="intro">
          <h2>{saved ? app.text.battle(battle) : text.headline}</h2>
          {!saved && <p>{text.pitch}</p>}
        </div>
        <Route app={app} run={run} />
        {saved && <Builds app={app} catalogue={catalogueOf(run)} seats={run.members.map(({ seat }) => seat)} />}
        {best && (
          <div class="best" data-testid="best">
            {describeBest(app, best)}
            <BuildList text={app.text} catalogue={LATEST_CATALOGUE} held={best.upgrades} />
          </div>
        )}
      </div>
      <Card>
        <HullChoice
          app={app}
          value={hull as ExpeditionHull}
          onChange={(hull) => app.saves.changeChoices('expedition', { hull })}
        />
        <div>
          <RankChoice app={app} rank={rank} />
          <p class="note">{highestOpenRank(records.expedition) === 1 ? text.winToOpen : text.hardships[rank]}</p>
          {saved && (saved.rank !== rank || saved.members[0]!.seat.hull !== hull) && <NextStartNote app={app} />}
        </div>
        <PartnerChoice app={app} mode="expedition" />
      </Card>
    </Page>
  );
}

function RankChoice({ app, rank: chosen }: { app: App; rank: Rank }) {
  const text = app.text.expedition;
  const highest = highestOpenRank(app.saves.records.expedition);
  return (
    <div class="choice" role="group" aria-label={text.ranks}>
      <span aria-hidden="true">{text.ranks}</span>
      <div>
        {RANKS.map((rank) => (
          <button
            aria-label={text.rank(rank)}
            aria-pressed={rank === chosen}
            disabled={rank > highest}
            onClick={() => app.saves.changeChoices('expedition', { rank })}
          >
            {rank > highest ? <Icon path={LOCK} /> : rank}
          </button>
        ))}
      </div>
    </div>
  );
}

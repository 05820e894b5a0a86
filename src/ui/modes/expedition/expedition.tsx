import './expedition.css';
import { catalogueOf, LATEST_CATALOGUE } from '../../../game/upgrades/catalogue.ts';
import { bestKey } from '../../../modes/expedition/records.ts';
import { hasEnded, isAtVictory, type Run } from '../../../modes/runs/run.ts';
import { featsAhead } from '../../../play/garage/progress.ts';
import { progressIn } from '../../../storage/garage.ts';
import type { App } from '../../app/app.ts';
import { newSeed } from '../../battle/launch.tsx';
import { NextFeats } from '../../garage/feats.tsx';
import { HullChoice } from '../../garage/hull-choice.tsx';
import { BuildList } from '../../upgrades/upgrade-card.tsx';
import { NextStartNote, PartnerChoice } from '../../widgets/battle-choices.tsx';
import { Card, Page } from '../../widgets/page.tsx';
import { continueRun } from '../runs/continue-run.ts';
import { RouteStrip } from '../runs/route.tsx';
import { savedRun } from '../runs/saved-run.ts';
import { Builds } from '../runs/summary.tsx';
import { StartButtons } from '../start-buttons.tsx';
import { choicesInForce, describeBest, planExpedition, startRun } from './battle.tsx';
import { RankChoice, RankGrid } from './ranks.tsx';

export async function enter(app: App): Promise<void> {
  await app.saves.loaded();
  app.open({ name: 'expedition', view: () => <Expedition app={app} /> });
}

const FEATS_ON_SHOW = 3;

function Expedition({ app }: { app: App }) {
  const { text, saves } = app;
  const words = text.expedition;
  const progress = progressIn(saves);
  const { hull, rank, partner } = choicesInForce(app);
  const saved = savedRun(app, 'expedition');
  const best = saves.records.expedition[bestKey(partner, rank)];
  return (
    <Page
      app={app}
      title={text.modes.expedition}
      class="expedition"
      footer={
        <StartButtons
          app={app}
          saved={saved && (() => continueRun(app, 'expedition'))}
          startOver={words.newRun}
          onPlay={() => startRun(app, planExpedition(app, newSeed()))}
        />
      }
    >
      <div>
        {saved && <RunUnderWay app={app} run={saved} />}
        <Card>
          <HullChoice app={app} value={hull} onChange={(hull) => saves.changeChoices('expedition', { hull })} />
        </Card>
      </div>
      <div>
        <Card>
          {progress.rank > 1 && <RankChoice app={app} hull={hull} rank={rank} />}
          <p class="hull-rule">
            <b>{words.rank(rank)}</b> {progress.rank === 1 ? words.winToOpen : words.hardships[rank]}
          </p>
          {best && (
            <div class="best" data-testid="best">
              {describeBest(app, best)}
              <BuildList text={text} catalogue={LATEST_CATALOGUE} held={best.upgrades} />
            </div>
          )}
          {saved && (saved.rank !== rank || saved.members[0]!.seat.hull !== hull) && <NextStartNote app={app} />}
          <PartnerChoice app={app} mode="expedition" />
        </Card>
        <Card title={text.feats.next}>
          <NextFeats app={app} count={FEATS_ON_SHOW} />
          {featsAhead(progress).length === 0 && <p>{text.garage.allUnlocked}</p>}
          <div class="garage-links">
            <button data-testid="feats" onClick={() => app.visit('garage=feats')}>
              {text.feats.all}
            </button>
            <button data-testid="collection" onClick={() => app.visit('garage=collection')}>
              {text.collection.title}
            </button>
            <button data-testid="history" onClick={() => app.visit('garage=history')}>
              {text.history.title}
            </button>
          </div>
        </Card>
        <RankGrid app={app} />
      </div>
    </Page>
  );
}

const RunUnderWay = ({ app, run }: { app: App; run: Run }) => (
  <Card
    title={isAtVictory(run) ? app.text.expedition.won : app.text.battle(run.results.length + (hasEnded(run) ? 0 : 1))}
  >
    <RouteStrip app={app} run={run} />
    <Builds app={app} catalogue={catalogueOf(run)} seats={run.members.map(({ seat }) => seat)} />
  </Card>
);

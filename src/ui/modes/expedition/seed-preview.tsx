import './expedition.css';
import { expeditionPlan } from '../../../modes/expedition/expedition.ts';
import { readSeed, type SeededRun } from '../../../modes/expedition/seed-link.ts';
import { isWon } from '../../../modes/runs/run.ts';
import type { App } from '../../app/app.ts';
import { newSeed } from '../../battle/launch.tsx';
import { TankStand } from '../../garage/tank-stand.tsx';
import { PartnerChoice } from '../../widgets/battle-choices.tsx';
import { Card, Page } from '../../widgets/page.tsx';
import { continueRun } from '../runs/continue-run.ts';
import { savedRun } from '../runs/saved-run.ts';
import { StartButtons } from '../start-buttons.tsx';
import { startRun } from './battle.tsx';

export async function enter(app: App, link: string): Promise<void> {
  const sent = readSeed(link);
  if (typeof sent === 'string') return app.notify(app.text.seeds[sent], 'alert');
  await app.saves.loaded();
  app.open({ name: 'seed', hash: `#seed=${link}`, view: () => <SeedPreview app={app} sent={sent} /> });
}

/** It changes none of the player's choices, so what it lends ends with the run. */
function SeedPreview({ app, sent }: { app: App; sent: SeededRun }) {
  const { text, saves } = app;
  const { edition, seed, hull, rank } = sent;
  const saved = savedRun(app, 'expedition');
  const isUnderWay = saved?.seed === seed && saved.edition === edition && !isWon(saved);
  function play() {
    const plan = expeditionPlan({ ...sent, partner: saves.choices.expedition.partner });
    void startRun(app, { ...plan, data: { ...plan.data!, id: `${newSeed()}` } });
  }
  const resume = isUnderWay ? () => continueRun(app, 'expedition') : null;
  return (
    <Page
      app={app}
      title={text.seeds.title}
      class="expedition sent-run"
      footer={<StartButtons app={app} saved={resume} startOver={text.expedition.newRun} onPlay={play} />}
    >
      <TankStand app={app} hull={hull} />
      <Card title={text.expedition.rank(rank)}>
        <p>{text.expedition.hardships[rank]}</p>
        <p class="note">{text.seeds.lent}</p>
        <PartnerChoice app={app} mode="expedition" />
      </Card>
    </Page>
  );
}

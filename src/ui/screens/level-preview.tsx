import type { Level } from '../../game/setup.ts';
import { explain } from '../../levels/explain.ts';
import { decodeLevelLink } from '../../levels/link.ts';
import { Refusal } from '../../levels/refusal.ts';
import { freePlan } from '../../play/free-play.ts';
import { newSeed } from '../seed.ts';
import type { App } from '../app.ts';
import { play } from '../battle/launch.tsx';
import { nameOf } from '../language.ts';
import { DifficultyChoice, PartnerChoice } from '../widgets/battle-choices.tsx';
import { LevelMap } from '../widgets/level-map.tsx';
import { Card, Page } from '../widgets/page.tsx';

export async function enter(app: App, packed: string): Promise<void> {
  const hash = `#level=${packed}`;
  try {
    const level = await decodeLevelLink(hash);
    app.open({ name: 'preview', hash, view: () => <LevelPreview app={app} level={level} /> });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    app.notify(explain(error.reason, app.language), 'alert');
  }
}

function LevelPreview({ app, level }: { app: App; level: Level }) {
  const { difficulty, partner } = app.saves.settings;
  const start = () => play(app, freePlan('level', level, { difficulty, partner, seed: newSeed() }));
  return (
    <Page
      app={app}
      title={nameOf(level, app.language) || app.text.modes.level}
      class="briefing"
      footer={
        <button class="primary" data-testid="play" onClick={start}>
          {app.text.play}
        </button>
      }
    >
      <LevelMap level={level} />
      <Card>
        <DifficultyChoice app={app} />
        <PartnerChoice app={app} />
      </Card>
    </Page>
  );
}

import './stages.css';
import { useLayoutEffect } from 'preact/hooks';
import type { Level } from '../../../game/setup.ts';
import { chapterOf, loadStage, STAGE_COUNT, STAGES_PER_CHAPTER } from '../../../levels/stages.ts';
import { firstUncleared, isUnlocked } from '../../../modes/progress.ts';
import { paintLevel } from '../../../render/thumbnail.ts';
import type { App } from '../../app/app.ts';
import { continueBattle, playStage } from '../../battle/launch.tsx';
import { formatScore } from '../../text/format.ts';
import { useLoaded } from '../../app/hooks.ts';
import { nameOf, translated } from '../../text/language.ts';
import { CHAPTER_NAMES } from '../../text/names.ts';
import { DifficultyChoice, PartnerChoice } from '../../widgets/battle-choices.tsx';
import { Icon } from '../../widgets/icon.tsx';
import { Medal, MEDAL_NAMES, MEDALS, medalsIn } from '../../widgets/medals.tsx';
import { Page } from '../../widgets/page.tsx';
import { Picture } from '../../widgets/picture.tsx';

const TEXT = translated(
  {
    chapter: (number: number) => `Chapter ${number}`,
    locked: 'Locked',
    medals: 'Medals',
    replaces: 'Picking a stage ends your saved battle.',
  },
  {
    chapter: (number) => `第 ${number} 章`,
    locked: '未解锁',
    medals: '勋章',
    replaces: '重新选关将放弃当前的战斗。',
  },
);

const LOCK = 'M6 11h12v9H6zm2 0V8a4 4 0 0 1 8 0v3';
const STAGES = Array.from({ length: STAGE_COUNT }, (_, index) => index + 1);

export function enter(app: App): void {
  app.open({ name: 'stages', view: () => <Stages app={app} /> });
}

function Stages({ app }: { app: App }) {
  const text = TEXT[app.language];
  const { settings, battles } = app.saves;
  const progress = app.saves.records.campaign.solo;
  const levels = useLoaded(() => Promise.all(STAGES.map(loadStage)));
  const earned = STAGES.flatMap((stage) => medalsIn(progress[settings.difficulty][stage])).length;
  const inHand = battles.campaign;

  // Only as the list opens, so that choosing a difficulty does not scroll the choice out of sight.
  useLayoutEffect(() => {
    if (firstUncleared(progress, settings.difficulty, STAGE_COUNT) > STAGES_PER_CHAPTER)
      document.querySelector('.stage.next')!.scrollIntoView({ block: 'nearest' });
  }, []);

  const total = (
    <p class="medal-total">
      <Medal icon={MEDALS[0].icon} earned />
      <span class="unseen">{text.medals}</span>
      {earned} / {STAGE_COUNT * MEDALS.length}
    </p>
  );
  const footer = inHand && (
    <div class="battle-in-hand">
      <p class="note">{text.replaces}</p>
      <button class="primary" data-testid="back-to-battle" onClick={() => continueBattle(app, inHand)}>
        {app.text.continue} · {app.text.stage(inHand.snapshot.setup.stage)}
      </button>
    </div>
  );
  return (
    <Page app={app} title={app.text.modes.campaign} tools={total} footer={footer}>
      <div class="card stage-choices">
        <DifficultyChoice app={app} />
        <PartnerChoice app={app} />
      </div>
      {CHAPTER_NAMES[app.language].map((name, chapter) => (
        <section class="chapter">
          <h2>
            <span class="label">{text.chapter(chapter + 1)}</span> {name}
          </h2>
          {STAGES.slice(chapter * STAGES_PER_CHAPTER, (chapter + 1) * STAGES_PER_CHAPTER).map((stage) => (
            <StageTile app={app} stage={stage} level={levels?.[stage - 1]} />
          ))}
        </section>
      ))}
    </Page>
  );
}

function StageTile({ app, stage, level }: { app: App; stage: number; level: Level | undefined }) {
  const { settings } = app.saves;
  const progress = app.saves.records.campaign.solo;
  const record = progress[settings.difficulty][stage];
  const earned = medalsIn(record);
  const open = isUnlocked(progress, stage);
  const isNext = stage === firstUncleared(progress, settings.difficulty, STAGE_COUNT);
  const spoken = open
    ? earned.map((medal) => MEDAL_NAMES[app.language][medal.name]).join(', ')
    : TEXT[app.language].locked;

  return (
    <button
      class={isNext ? 'stage next' : 'stage'}
      data-testid={`stage-${stage}`}
      disabled={!open}
      onClick={() => playStage(app, stage)}
    >
      <Picture
        class="thumbnail"
        subject={level}
        paint={(canvas) => level && paintLevel(canvas, level, chapterOf(stage))}
      />
      <span class="stage-number">{stage}</span>
      {!open && <Icon path={LOCK} />}
      <span class="stage-name">{level && nameOf(level, app.language)}</span>
      <span class="stage-record">
        {MEDALS.map((medal) => (
          <Medal icon={medal.icon} earned={earned.includes(medal)} />
        ))}
        <small>{record && formatScore(record.bestScore)}</small>
      </span>
      <span class="unseen">{spoken}</span>
    </button>
  );
}

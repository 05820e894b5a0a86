import './stages.css';
import { useLayoutEffect } from 'preact/hooks';
import { BOSS_KINDS } from '../../../game/kinds.ts';
import { goalOf } from '../../../game/rules.ts';
import type { Level } from '../../../game/setup.ts';
import { chapterOf, loadStage, STAGE_COUNT, STAGES_PER_CHAPTER } from '../../../levels/stages.ts';
import { carriedOnFrom, stagePlan } from '../../../modes/campaign.ts';
import { partyOf } from '../../../modes/defence.ts';
import {
  allProgress,
  countMedals,
  hardestCleared,
  isUnlocked,
  stageRecord,
  STAGES,
  suggestedStage,
  type Progress,
} from '../../../modes/progress.ts';
import { beginBattle } from '../../../play/local-match.ts';
import { optionsFor } from '../../../play/session.ts';
import { sceneryOf } from '../../../render/palette.ts';
import { paintTank } from '../../../render/portrait.ts';
import { paintLevel } from '../../../render/thumbnail.ts';
import type { App } from '../../app/app.ts';
import { continueBattle, newSeed, openBattle, playStage } from '../../battle/launch.tsx';
import { formatList, formatScore } from '../../text/format.ts';
import { useLoaded } from '../../app/hooks.ts';
import { nameOf } from '../../text/names.ts';
import { DifficultyChoice, PartnerChoice } from '../../widgets/battle-choices.tsx';
import { GOAL_ICONS } from '../../widgets/encounters.tsx';
import { LOCK } from '../../widgets/fields.tsx';
import { Icon } from '../../widgets/icon.tsx';
import { Medal, MEDALS, medalsIn } from '../../widgets/medals.tsx';
import { Page } from '../../widgets/page.tsx';
import { Picture } from '../../widgets/picture.tsx';

export function enter(app: App): void {
  app.open({ name: 'stages', view: () => <Stages app={app} /> });
}

function Stages({ app }: { app: App }) {
  const progress = allProgress(app.saves.records.campaign);
  const levels = useLoaded(() => Promise.all(STAGES.map(loadStage)));
  const next = suggestedStage(progress);
  const saved = app.saves.battles.campaign;

  useLayoutEffect(() => {
    if (next > STAGES_PER_CHAPTER) document.querySelector('.stage.next')!.scrollIntoView({ block: 'nearest' });
  }, []);

  const total = (
    <p class="medal-total">
      <Medal icon={MEDALS[0].icon} earned />
      <span class="unseen">{app.text.medals.title}</span>
      {countMedals(progress)} / {STAGE_COUNT * MEDALS.length}
    </p>
  );
  const footer = saved && (
    <button class="primary" data-testid="continue" onClick={() => continueBattle(app, saved)}>
      {app.text.continue} · {app.text.stage(saved.snapshot.setup.stage)}
    </button>
  );
  return (
    <Page app={app} title={app.text.modes.campaign} tools={total} footer={footer}>
      <div class="card stage-choices">
        <DifficultyChoice app={app} modes={['campaign']} />
        <PartnerChoice app={app} mode="campaign" />
      </div>
      {app.text.campaign.chapters.map((name, chapter) => (
        <section class="chapter">
          <ChapterBanner app={app} chapter={chapter} name={name} progress={progress} />
          {stagesIn(chapter).map((stage) => (
            <StageTile
              app={app}
              stage={stage}
              level={levels?.[stage - 1]}
              progress={progress}
              isNext={stage === next}
            />
          ))}
        </section>
      ))}
    </Page>
  );
}

/** The stage that a win has opened waits with what was carried into it. To pick it is to go on, and loses nothing. */
async function pickStage(app: App, stage: number): Promise<void> {
  const saved = app.saves.battles.campaign;
  const plan =
    saved && carriedOnFrom(saved.snapshot, await stagePlan(stage, optionsFor(app.saves, 'campaign', newSeed())));
  await (plan ? openBattle(app, beginBattle(plan), saved.id) : playStage(app, stage));
}

const stagesIn = (chapter: number) => STAGES.filter((stage) => chapterOf(stage) === chapter);

interface ChapterBannerProps {
  app: App;
  chapter: number;
  name: string;
  progress: Progress;
}

/** In the chapter's scenery, with the boss that waits at its end and the medals won in it. */
function ChapterBanner({ app, chapter, name, progress }: ChapterBannerProps) {
  const text = app.text.campaign;
  const { ground, detail } = sceneryOf(chapter);
  const medals = stagesIn(chapter).flatMap((stage) => medalsIn(stageRecord(progress, stage)));
  return (
    <header style={{ '--ground': ground, '--detail': detail }}>
      <h2>
        <span class="label">{text.chapter(chapter + 1)}</span> {name}
      </h2>
      <p class="medal-total">
        <Medal icon={MEDALS[0].icon} earned={medals.length > 0} />
        <span class="unseen">{app.text.medals.title}</span>
        {medals.length} / {STAGES_PER_CHAPTER * MEDALS.length}
      </p>
      <Picture paint={(canvas) => paintTank(canvas, BOSS_KINDS[chapter]!)} />
    </header>
  );
}

interface StageTileProps {
  app: App;
  stage: number;
  level: Level | undefined;
  progress: Progress;
  isNext: boolean;
}

function StageTile({ app, stage, level, progress, isNext }: StageTileProps) {
  const { records, choices } = app.saves;
  const earned = medalsIn(stageRecord(progress, stage));
  const record = stageRecord(records.campaign[partyOf(choices.campaign.partner)], stage);
  const hardest = hardestCleared(progress, stage);
  const open = isUnlocked(progress, stage);
  const spoken = open ? formatList(earned.map((medal) => app.text.medals[medal.name])) : app.text.locked;

  return (
    <button
      class={isNext ? 'stage next' : 'stage'}
      data-testid={`stage-${stage}`}
      disabled={!open}
      onClick={() => pickStage(app, stage)}
    >
      <Picture
        class="thumbnail"
        subject={level}
        paint={(canvas) => level && paintLevel(canvas, level, chapterOf(stage))}
      />
      <span class="stage-number">{stage}</span>
      {hardest && <span class="stage-difficulty">{app.text.choices.difficulties[hardest]}</span>}
      {!open && <Icon path={LOCK} />}
      {level && <GoalMark app={app} level={level} />}
      <span class="stage-name">{level && nameOf(level, app.text)}</span>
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

/** Most stages are won by destroying every enemy, and have none. */
function GoalMark({ app, level }: { app: App; level: Level }) {
  const goal = goalOf(level);
  if (goal === 'clear') return null;
  return (
    <span class="stage-goal" data-goal={goal}>
      <Icon path={GOAL_ICONS[goal]} />
      {app.text.goals[goal].name}
    </span>
  );
}

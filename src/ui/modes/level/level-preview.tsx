import './level-preview.css';
import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { findCopy, withFreeName } from '../../../editor/library.ts';
import { RULE_SETS } from '../../../game/rule-sets.ts';
import { goalOf } from '../../../game/rules.ts';
import type { Level } from '../../../game/setup.ts';
import { decodeLevelLink, encodeLevelLink } from '../../../formats/level-link.ts';
import { writeLevelText } from '../../../levels/write-text.ts';
import { openOwnLevels } from '../../../storage/own-levels.ts';
import type { App } from '../../app/app.ts';
import { useLoaded } from '../../app/hooks.ts';
import { withWords } from '../../app/words.ts';
import { ruleSetLabels, nameOf } from '../../text/names.ts';
import { SAVE, SHARE } from '../../sharing/icons.ts';
import { explainingRefusals } from '../../sharing/refusals.ts';
import { Action } from '../../widgets/actions.tsx';
import { DifficultyChoice, PartnerChoice } from '../../widgets/battle-choices.tsx';
import { describeEncounter } from '../../widgets/encounters.tsx';
import { CHECK, PENCIL } from '../../widgets/icons.ts';
import { LevelMap } from '../../widgets/level-map.tsx';
import { Card, Page } from '../../widgets/page.tsx';
import { StartButtons } from '../start-buttons.tsx';
import { playLevel } from './play-level.ts';

export function enter(app: App, packed: string): Promise<void> {
  const hash = `#level=${packed}`;
  return explainingRefusals(app, async () => previewLevel(app, await decodeLevelLink(hash), { hash }));
}

/** Shows a level that came from elsewhere. Nothing is stored until the player saves it. */
export function previewLevel(app: App, level: Level, { hash, notes }: { hash?: string; notes?: string[] }): void {
  const edit = async () => app.visit(`editor=${(await encodeLevelLink(level)).slice(1)}`);
  const view = () => (
    <LevelPreview app={app} level={level} notes={notes}>
      <SaveAction app={app} level={level} />
      <Action icon={PENCIL} label={app.text.preview.edit} onClick={edit} />
      <ShareAction app={app} level={level} />
    </LevelPreview>
  );
  app.open({ name: 'preview', hash, view });
}

interface LevelPreviewProps {
  app: App;
  level: Level;
  notes?: string[];
  dialog?: ComponentChildren;
  /** What can be done with it, besides playing. */
  children: ComponentChildren;
}

export function LevelPreview({ app, level, notes = [], dialog, children }: LevelPreviewProps) {
  const text = app.text.preview;
  const { freeForAll, usesDifficulty } = RULE_SETS[level.ruleSet];
  const goal = goalOf(level);
  const enemies = level.enemies.reduce((sum, { count }) => sum + count, 0);
  const facts = [
    ruleSetLabels(app)[level.ruleSet],
    !freeForAll && (goal === 'clear' ? text.enemies(enemies) : describeEncounter(level.boss ?? goal, app.text).name),
    `${level.columns} × ${level.rows}`,
  ];
  const openArena = async () => (await withWords(import('../arena/arena.tsx'))).openArena(app, level);
  const saved = app.saves.battles.level;
  const savedLevel = saved?.snapshot.setup.level;
  // Under another name it is still the same battle.
  const isSaved = useMemo(
    () =>
      savedLevel && writeLevelText({ ...savedLevel, name: level.name, nameZh: level.nameZh }) === writeLevelText(level),
    [savedLevel, level],
  );
  const footer = (
    <>
      <StartButtons app={app} saved={isSaved ? saved : null} onPlay={() => playLevel(app, level)} />
      <button onClick={openArena}>{app.text.modes.arena}</button>
    </>
  );

  return (
    <Page
      app={app}
      title={nameOf(level, app.text) || app.text.modes.level}
      class="briefing level-preview"
      footer={footer}
      dialog={dialog}
    >
      <LevelMap level={level} />
      <Card>
        <p class="note">{[facts.filter(Boolean).join(' · '), ...notes].join('\n')}</p>
        <div class="actions">{children}</div>
        {usesDifficulty && <DifficultyChoice app={app} modes={isSaved ? ['level'] : []} />}
        {!freeForAll && <PartnerChoice app={app} mode="level" />}
      </Card>
    </Page>
  );
}

export function ShareAction({ app, level }: { app: App; level: Level }) {
  const share = async () => (await withWords(import('../../sharing/share-level.tsx'))).shareLevel(app, level);
  return <Action icon={SHARE} label={app.text.share} onClick={share} />;
}

function SaveAction({ app, level }: { app: App; level: Level }) {
  const text = app.text.preview;
  const own = useLoaded(() => openOwnLevels(app.saves));
  const [isWritten, setWritten] = useState(!app.saves.store.hasUnsaved);
  const saved = isWritten && own && findCopy(own, level);

  async function save() {
    setWritten(false);
    const levels = own ?? (await openOwnLevels(app.saves));
    // Saving it a second time makes no second copy.
    const same = findCopy(levels, level);
    const written = await levels.save(same?.text ?? writeLevelText(withFreeName(levels, level)), same).written;
    setWritten(written);
    if (written) app.notify(text.savedNotice);
    else app.notify(text.notSaved, 'alert');
  }
  return <Action icon={saved ? CHECK : SAVE} label={saved ? text.saved : app.text.save} onClick={save} />;
}

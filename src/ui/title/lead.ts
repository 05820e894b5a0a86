import type { ModeName } from '../../modes/mode.ts';
import { allProgress, isFinished, isLeftBehind, suggestedStage } from '../../modes/progress.ts';
import type { SavedBattle } from '../../play/local-match.ts';
import type { Saves } from '../../storage/saves.ts';

/** The modes that a player follows from battle to battle. */
const LEADING: readonly ModeName[] = ['campaign', 'expedition', 'daily', 'weekly'];

/** What the title's big button plays, and which other saved battle is offered under it. */
export function leadOf({ battles, records, runs }: Pick<Saves, 'battles' | 'records' | 'runs'>) {
  const progress = allProgress(records.campaign);
  const latestFirst = Object.values(battles)
    .flatMap((battle) => battle ?? [])
    .sort((a, b) => (b.playedAt ?? 0) - (a.playedAt ?? 0));
  const leads = ({ mode, snapshot }: SavedBattle) =>
    LEADING.includes(mode) && !(mode === 'campaign' && isLeftBehind(progress, snapshot));
  const saved = latestFirst.find(leads);
  const stage = saved?.mode === 'campaign' ? saved.snapshot.setup.stage : suggestedStage(progress);
  // With no battle saved, it is the mode in which the player has come further.
  const prefersExpedition =
    Boolean(runs.expedition) ||
    isFinished(progress) ||
    Object.values(records.expedition).some(({ battles: won }) => won >= stage);
  const mode: ModeName = saved?.mode ?? (prefersExpedition ? 'expedition' : 'campaign');
  return {
    mode,
    stage,
    saved,
    goesOn: Boolean(saved ?? runs[mode]),
    other: latestFirst.find((battle) => battle !== saved),
  };
}

// Which of a backup's battles and runs come in by themselves, and which wait for the player's word.
import type { Snapshot } from '../game/state.ts';
import { compareProgress } from '../modes/runs/run.ts';
import type { SavedBattle } from '../play/local-match.ts';
import { latestIn, runEntering, type SavedRun } from './runs.ts';
import type { Saves } from './saves.ts';

const dayOf = ({ setup }: Snapshot) => setup.run?.day ?? 0;
const placeOf = ({ setup }: Snapshot) => setup.run?.battle ?? setup.stage;

const isFurtherOn = ({ snapshot: theirs }: SavedBattle, { snapshot: ours }: SavedBattle) =>
  (dayOf(theirs) - dayOf(ours) || placeOf(theirs) - placeOf(ours) || theirs.tick - ours.tick) > 0;

/** A decided battle with all that its run has chosen since. */
function withLatestRun(battle: SavedBattle, runs: SavedRun[]): SavedBattle {
  const run = runEntering(battle);
  const latest = run && battle.snapshot.outcome && latestIn(runs, { mode: battle.mode, run });
  return latest && latest.results.length <= placeOf(battle.snapshot) ? { ...battle, data: latest } : battle;
}

/** Returns the battles and runs of modes that have none here. Of the others, those worth asking about go to `furtherOn`. */
export function triage(here: Saves, battles: SavedBattle[], runs: SavedRun[]) {
  const furtherOn: SavedBattle[] = [];
  for (const ours of Object.values(here.battles)) {
    const found = battles.find(({ mode }) => mode === ours?.mode);
    if (!ours || !found) continue;
    const theirs = withLatestRun(found, runs);
    const [ourRun, theirRun] = [here.runs[ours.mode], runEntering(theirs)];
    const lead = ourRun && theirRun?.id === ourRun.id ? compareProgress(theirRun, ourRun) : 0;
    if (lead > 0 || (lead === 0 && isFurtherOn(theirs, ours))) furtherOn.push(theirs);
  }
  const hasNone = ({ mode }: SavedBattle | SavedRun) => !here.battles[mode] && !here.runs[mode];
  // A run with no battle can only gain by a later moment of itself.
  const isSame = ({ mode, run }: SavedRun) => !here.battles[mode] && here.runs[mode]?.id === run.id;
  return {
    furtherOn,
    battles: battles.filter(({ mode }) => !here.battles[mode]),
    runs: runs.filter((saved) => hasNone(saved) || isSame(saved)),
  };
}

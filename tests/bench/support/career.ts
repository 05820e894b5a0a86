import { EXPEDITION_HULLS } from '../../../src/game/kinds.ts';
import { highestOpenRank } from '../../../src/modes/expedition/records.ts';
import { MODES } from '../../../src/modes/modes.ts';
import { battlesWon } from '../../../src/modes/runs/results.ts';
import { isWon } from '../../../src/modes/runs/run.ts';
import { ranksWonIn } from '../../../src/play/garage/collection.ts';
import { FEATS } from '../../../src/play/garage/feats.ts';
import { measured } from '../../../src/play/garage/measures.ts';
import { isOpen, openUpgrades, recordOfRun, type Progress } from '../../../src/play/garage/progress.ts';
import { recordOfBattle } from '../../../src/play/garage/battle-stats.ts';
import { EMPTY_GARAGE, mergeGarages } from '../../../src/play/garage/record.ts';
import { partsEarned, UNLOCKS } from '../../../src/play/garage/unlocks.ts';
import { goodChooser } from '../../modes/choosers/good.ts';
import { playRun, soloRun } from '../../modes/play-run.ts';

const REWARDS = [...FEATS.map(({ reward }) => reward), ...UNLOCKS.filter(({ kind }) => kind === 'paint')];
const MEASURES = [...new Set(FEATS.map(({ measure }) => measure))];

/**
 * Regular plays a run on each seed, from nothing, and aims at no feat. It takes the open tank that it has driven least,
 * at its highest open rank, or at one lower after each loss. Gives the tanks, cards and paints that each run unlocked, and
 * those that stay locked. MEASURES=1 also prints the feats' measures after each run, to set goals by.
 */
export function playCareer(seeds: number[]) {
  let garage = EMPTY_GARAGE;
  let [serial, losses] = [0, 0];
  const driven = Object.fromEntries(EXPEDITION_HULLS.map((hull) => [hull, 0]));
  const progress = (): Progress => ({
    garage,
    parts: partsEarned(garage, MODES.campaign.records),
    rank: highestOpenRank(
      {},
      ranksWonIn(garage).map(({ rank }) => rank),
    ),
  });
  const locked = () => REWARDS.filter((reward) => !isOpen(progress(), reward)).map(({ name }) => name);
  if (process.env.MEASURES) console.log(MEASURES.join(' '));

  const unlocked = seeds.map((seed, index) => {
    const [before, wasLocked] = [progress(), locked()];
    const hulls = EXPEDITION_HULLS.filter((name) => isOpen(before, { kind: 'hull', name }));
    const hull = hulls.sort((one, other) => driven[one] - driven[other])[0];
    driven[hull] += 1;
    const rank = Math.max(before.rank - losses, 1);
    const run = playRun(soloRun(seed, { rank, crews: [{ hull }], pool: openUpgrades(before) }), {
      skill: 'regular',
      chooser: goodChooser(),
      onBattle(decided, entered) {
        garage = mergeGarages(garage, recordOfBattle(serial++, decided, [0], []));
        garage = mergeGarages(garage, recordOfRun(garage, decided, [0], entered));
      },
    });
    losses = isWon(run) ? 0 : losses + 1;
    const gained = wasLocked.filter((name) => !locked().includes(name));
    console.log(`Run ${index + 1}: ${hull} at rank ${rank} won ${battlesWon(run.results)}. ${gained.join(', ')}`);
    if (process.env.MEASURES) console.log(`  ${MEASURES.map((measure) => measured(garage, measure)).join(' ')}`);
    return gained;
  });
  return { unlocked, locked: locked() };
}

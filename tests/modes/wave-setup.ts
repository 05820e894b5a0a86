import type { Edition } from '../../src/game/editions.ts';
import { pickOne } from '../../src/game/random.ts';
import type { SeatSetup, Setup } from '../../src/game/setup.ts';
import { catalogueOf, lastLevel, levelOf, type UpgradeName } from '../../src/game/upgrades/catalogue.ts';
import { SLOT_UPGRADES } from '../../src/game/upgrades/data/upgrades.ts';
import { expeditionBriefing } from '../../src/modes/expedition/briefing.ts';
import { waveBriefing } from '../../src/modes/expedition/wave-briefing.ts';
import { levelFor } from '../../src/modes/runs/briefing.ts';
import { hasMap } from '../../src/modes/runs/run.ts';
import { streamFor } from '../../src/modes/runs/streams.ts';

const SLOTS = 6;
const FIRST_GUNS: UpgradeName[] = ['twin', 'rebound', 'blast', 'chain', 'sides'];

/** A first gun and a card for each battle won, taken at random from `pool`, in six slots. */
export function buildFor(seed: number, battle: number, edition: Edition, pool?: UpgradeName[]): UpgradeName[] {
  const catalogue = catalogueOf({ edition });
  const names = pool ?? (Object.keys(edition < 4 ? catalogue.upgrades : SLOT_UPGRADES) as UpgradeName[]);
  const stream = { random: seed };
  const held = [pickOne(stream, pool ?? FIRST_GUNS)!];
  for (let card = 1; card < battle; card++) {
    const fits = (name: UpgradeName) => held.includes(name) || new Set(held).size < SLOTS;
    const next = pickOne(
      stream,
      names.filter((name) => fits(name) && levelOf(held, name) < lastLevel(catalogue, name)),
    );
    if (next) held.push(next);
  }
  return held;
}

interface Options {
  edition?: Edition;
  elite?: boolean;
  /** By default, one person with a build at random. */
  seats?: Partial<SeatSetup>[];
}

/** One battle of an Expedition at rank 1, entered with three lives and a whole base. */
export function battleSetup(seed: number, battle: number, { edition = 4, elite, seats = [{}] }: Options = {}): Setup {
  const run = { edition, seed, rank: 1 } as const;
  const briefing = hasMap(run) ? waveBriefing(run, battle, { elite }) : expeditionBriefing(run, battle);
  const { scenery, figures, waves, objective } = briefing;
  const usual = { hull: 'player', lives: 3, stars: 1, score: 0, wingman: false, name: '' } as const;
  return {
    edition,
    level: levelFor(briefing, seed, battle),
    seed: streamFor(seed, 'battle', battle).random,
    overrides: {},
    difficulty: 'normal',
    stage: 0,
    run: { battle, scenery, figures, ...(waves && { waves }), ...(objective && { objective }) },
    seats: seats.map((seat, colour) => ({
      ...usual,
      colour,
      upgrades: buildFor(seed + colour, battle, edition),
      ...seat,
    })),
  };
}

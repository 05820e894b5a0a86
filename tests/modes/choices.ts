import { buildFrom } from '../../src/game/upgrades/builds.ts';
import { catalogueOf, type UpgradeName } from '../../src/game/upgrades/catalogue.ts';
import { isUseful } from '../../src/modes/expedition/slots.ts';
import { advance, turnOf } from '../../src/modes/runs/advance.ts';
import type { Run } from '../../src/modes/runs/run.ts';

// A seat's choices, made at its present turn.

/** With no card, it takes none. */
export const take = <Data extends Run>(run: Data, seat: number, card: UpgradeName | undefined) =>
  advance(run, card ? { type: 'take', card, ...turnOf(run, seat) } : { type: 'pass', ...turnOf(run, seat) });

export const reroll = <Data extends Run>(run: Data, seat: number) =>
  advance(run, { type: 'reroll', ...turnOf(run, seat) });

/** Whether the card may be taken, and the build that the rules read would differ for it. */
export function changesBuild(run: Run, seat: number, card: UpgradeName): boolean {
  const { hull, upgrades } = run.members[seat]!.seat;
  const read = (held: UpgradeName[]) => JSON.stringify(buildFrom(catalogueOf(run), held, hull));
  return isUseful(run, seat, card) && read([...upgrades, card]) !== read(upgrades);
}

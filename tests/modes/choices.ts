import type { UpgradeName } from '../../src/game/upgrades/catalogue.ts';
import { advance, turnOf } from '../../src/modes/runs/advance.ts';
import type { Run } from '../../src/modes/runs/run.ts';

// A seat's choices, made at its present turn.

/** With no card, it takes none. */
export const take = <Data extends Run>(run: Data, seat: number, card: UpgradeName | undefined) =>
  advance(run, card ? { type: 'take', card, ...turnOf(run, seat) } : { type: 'pass', ...turnOf(run, seat) });

export const reroll = <Data extends Run>(run: Data, seat: number) =>
  advance(run, { type: 'reroll', ...turnOf(run, seat) });

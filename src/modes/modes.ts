import { arena } from './arena.ts';
import { campaign } from './campaign.ts';
import { challenge } from './challenge.ts';
import { draft, level } from './level.ts';
import type { Mode, ModeName } from './mode.ts';
import { skirmish } from './skirmish.ts';

// This table is in the first download, so a mode fetches whatever is heavy inside `restart` and `next`.
const TABLE = { campaign, skirmish, arena, level, draft, challenge };

export type ModeChoices = { [Name in ModeName]: (typeof TABLE)[Name]['choices'] };
export type ModeRecords = { [Name in ModeName]: (typeof TABLE)[Name]['records'] };

export const MODES: { [Name in ModeName]: Mode<ModeChoices[Name], ModeRecords[Name]> } = TABLE;

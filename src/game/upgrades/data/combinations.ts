import type { COMBINATIONS_OF_3 } from './edition-3.ts';
import { EVOLUTIONS } from './evolutions.ts';
import { SET_BONUSES } from './set-bonuses.ts';

export const LATEST_COMBINATIONS = { ...SET_BONUSES, ...EVOLUTIONS };

export type CombinationName = keyof typeof LATEST_COMBINATIONS | keyof typeof COMBINATIONS_OF_3;

import type { Action } from '../actions.ts';
import type { BossKind, EnemyKind } from '../kinds.ts';

export interface Script {
  /** The quarters that carry a turret, in reading order. Its first phase lasts as long as they do. */
  turrets: readonly number[];
  guards: readonly EnemyKind[];
  /** The moves that it repeats in each phase. The phases without turrets share its hits evenly. */
  phases: readonly (readonly Action[])[];
}

const CHARGE = ['aimCharge', 'charge'] as const;
const SLIDE = ['aimSlide', 'slide'] as const;
const VOLLEY = ['aimVolley', 'volley'] as const;
const AMBUSH = ['dive', 'burrow', 'surface'] as const;

export const SCRIPTS: Record<BossKind, Script> = {
  harvester: {
    turrets: [],
    guards: [],
    phases: [
      ['stalk', ...CHARGE, 'exposed', 'stalk', 'bale'],
      ['bale', ...CHARGE, ...CHARGE, 'exposed', ...VOLLEY, 'stalk'],
    ],
  },
  gunboat: {
    turrets: [2, 3],
    guards: ['hover', 'hover'],
    phases: [
      ['patrol', 'flood', ...VOLLEY, 'salvo'],
      ['patrol', 'summon', 'exposed', 'patrol', 'flood', ...VOLLEY, 'salvo'],
    ],
  },
  burrower: {
    turrets: [],
    guards: [],
    phases: [
      [...AMBUSH, 'exposed', ...VOLLEY, 'quake'],
      [...AMBUSH, 'quake', ...AMBUSH, 'exposed', ...VOLLEY],
    ],
  },
  icebreaker: {
    turrets: [],
    guards: [],
    phases: [
      [...SLIDE, ...SLIDE, 'exposed', ...VOLLEY, 'frost'],
      [...SLIDE, 'frost', ...SLIDE, ...SLIDE, 'exposed', ...VOLLEY, 'frost'],
    ],
  },
  king: {
    turrets: [0, 1, 2, 3],
    guards: ['shield', 'fast'],
    phases: [
      ['stalk', ...VOLLEY, 'barricade', 'stalk', ...VOLLEY, 'stalk', ...VOLLEY, 'summon'],
      ['stalk', ...CHARGE, 'exposed', ...VOLLEY, 'barricade'],
      ['summon', ...SLIDE, ...SLIDE, 'barricade', ...AMBUSH, 'exposed', ...VOLLEY],
    ],
  },
};

/** The attack that each boss adds when it is fierce. None has it otherwise. */
const SECOND_ATTACKS = {
  harvester: 'salvo',
  gunboat: 'quake',
  burrower: 'salvo',
  icebreaker: 'salvo',
  king: 'salvo',
} as const;

/** With the second attack straight after each weak moment, or else at the end of the phase. */
export function fiercer(scripts: Record<BossKind, Script>): Record<BossKind, Script> {
  const fierce = { ...scripts };
  for (const [kind, attack] of Object.entries(SECOND_ATTACKS) as [BossKind, Action][]) {
    const phases = scripts[kind].phases.map((moves) => {
      const place = moves.indexOf('exposed') + 1 || moves.length;
      return [...moves.slice(0, place), attack, ...moves.slice(place)];
    });
    fierce[kind] = { ...scripts[kind], phases };
  }
  return fierce;
}

export const SCRIPTS_OF_3: Record<BossKind, Script> = {
  harvester: {
    turrets: [],
    guards: [],
    phases: [
      ['stalk', ...CHARGE, 'exposed', 'stalk', 'salvo'],
      ['salvo', ...CHARGE, ...CHARGE, 'exposed', ...VOLLEY, 'stalk'],
    ],
  },
  gunboat: {
    turrets: [2, 3],
    guards: ['hover', 'hover'],
    phases: [
      ['patrol', ...VOLLEY, 'salvo'],
      ['patrol', 'summon', 'exposed', 'patrol', ...VOLLEY, 'salvo'],
    ],
  },
  burrower: {
    turrets: [],
    guards: [],
    phases: [
      [...AMBUSH, 'exposed', ...VOLLEY, 'salvo'],
      [...AMBUSH, 'salvo', ...AMBUSH, 'exposed', ...VOLLEY],
    ],
  },
  icebreaker: {
    turrets: [],
    guards: [],
    phases: [
      [...SLIDE, ...SLIDE, 'exposed', ...VOLLEY, 'salvo'],
      [...SLIDE, 'salvo', ...SLIDE, ...SLIDE, 'exposed', ...VOLLEY, 'salvo'],
    ],
  },
  king: {
    turrets: [0, 1, 2, 3],
    guards: ['shield', 'fast'],
    phases: [
      ['stalk', ...VOLLEY, 'salvo', 'stalk', ...VOLLEY, 'stalk', ...VOLLEY, 'summon'],
      ['stalk', ...CHARGE, 'exposed', ...VOLLEY, 'salvo'],
      ['summon', ...SLIDE, ...SLIDE, 'salvo', ...AMBUSH, 'exposed', ...VOLLEY],
    ],
  },
};

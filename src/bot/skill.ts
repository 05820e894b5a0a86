export const SKILLS = ['rookie', 'regular', 'veteran'] as const;
export type Skill = (typeof SKILLS)[number];

/** Times are ticks. */
export interface SkillProfile {
  /** How long a new bullet, a new tank or a change of course goes unnoticed. */
  reaction: number;
  /** How long it follows a plan before it thinks again. */
  planEvery: number;
  /** How long a shot must have been on before it takes it. */
  hesitation: number;
  /** It overlooks one bullet in this many. */
  overlooks: number;
  /** Whether it aims where a tank will be, or only where it is. */
  leadsShots: boolean;
  /** Whether it keeps out of the way of guns that have not fired yet. */
  wary: boolean;
  /** Whether, once upgraded, it keeps firing and attacks from anywhere, since its shots cannot harm the base. */
  aggressive: boolean;
  /** It misses one chance to dash in this many. */
  missesDash: number;
  /** Whether it dashes to finish a tank, or only to escape. */
  dashesToFinish: boolean;
}

export const SKILL_PROFILES: Record<Skill, SkillProfile> = {
  rookie: {
    reaction: 36,
    planEvery: 70,
    hesitation: 24,
    overlooks: 2,
    leadsShots: false,
    wary: false,
    missesDash: 2,
    dashesToFinish: false,
    aggressive: false,
  },
  regular: {
    reaction: 19,
    planEvery: 32,
    hesitation: 4,
    overlooks: 7,
    missesDash: 4,
    dashesToFinish: true,
    leadsShots: true,
    wary: true,
    aggressive: false,
  },
  veteran: {
    reaction: 14,
    planEvery: 16,
    hesitation: 0,
    overlooks: 16,
    missesDash: 12,
    dashesToFinish: true,
    leadsShots: true,
    wary: true,
    aggressive: true,
  },
};

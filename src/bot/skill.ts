export const SKILLS = ['rookie', 'regular', 'veteran'] as const;
export type Skill = (typeof SKILLS)[number];

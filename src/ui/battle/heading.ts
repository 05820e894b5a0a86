import type { Setup } from '../../game/setup.ts';
import type { App } from '../app/app.ts';
import { nameOf } from '../text/names.ts';

const MODE_OF_RULES = { classic: 'level', skirmish: 'skirmish', arena: 'arena', teams: 'arena' } as const;

/** The battle's stage or place in a run, or else its rules, and its name. A room and a replay have no more than a setup to go by. */
export function headingOf({ text }: App, { stage, run, level }: Setup) {
  const rules = MODE_OF_RULES[level.ruleSet];
  const kind = run ? text.battle(run.battle) : stage > 0 ? text.stage(stage) : text.modes[rules];
  return { kind, name: nameOf(level, text) };
}

export function announceBattle(app: App, setup: Setup): void {
  const { kind, name } = headingOf(app, setup);
  app.audio.play('stageStart');
  app.announce(`${kind} ${name}`);
}

/** Such as "Stage 3 · The Moat". */
export function describeBattle(app: App, setup: Setup): string {
  const { kind, name } = headingOf(app, setup);
  return name && name !== kind ? `${kind} · ${name}` : kind;
}

import type { Setup } from '../../game/setup.ts';
import type { App } from '../app/app.ts';
import { nameOf } from '../text/language.ts';

/** What kind of battle this is, and its level's name. */
export function headingOf({ text, language }: App, { stage, level }: Setup) {
  const mode = level.ruleSet === 'classic' ? 'level' : level.ruleSet;
  return { kind: stage > 0 ? text.stage(stage) : text.modes[mode], name: nameOf(level, language) };
}

export function announceBattle(app: App, setup: Setup): void {
  const { kind, name } = headingOf(app, setup);
  app.audio.play('stageStart');
  app.announce(`${kind} ${name}`);
}

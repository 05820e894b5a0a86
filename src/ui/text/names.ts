import type { RuleSetName } from '../../game/rule-sets.ts';
import type { Level } from '../../game/setup.ts';
import { LANGUAGES } from '../../text/languages.ts';
import type { Messages } from '../../text/messages.ts';
import type { App } from '../app/app.ts';

/**
 * Level text can name a level in English and Chinese. Other languages find a built-in level in the catalogue, by its
 * English name. A level named in the editor has no Chinese name, and so keeps what was typed.
 */
export function nameOf(level: Pick<Level, 'name' | 'nameZh'>, { language, levelNames }: Messages): string {
  const { name, nameZh } = level;
  const field = LANGUAGES[language].levelName;
  if (field) return level[field] || name || nameZh;
  return nameZh && Object.hasOwn(levelNames, name) ? levelNames[name as keyof typeof levelNames] : name || nameZh;
}

export function ruleSetLabels({ text: { ruleSets, modes } }: App): Record<RuleSetName, string> {
  return { ...ruleSets, skirmish: modes.skirmish, arena: modes.arena };
}

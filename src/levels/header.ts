import { isBossKind, isEnemyKind } from '../game/kinds.ts';
import { LEVEL_GOALS, RULE_SET_NAMES } from '../game/rule-sets.ts';
import type { Level, RuleOverrides, EnemyGroup } from '../game/setup.ts';
import { isTrait } from '../game/upgrades/data/traits.ts';
import { MAX_ENEMIES, MAX_LEVEL_NAME, RANGES } from './limits.ts';
import { OVERRIDE_KEYS, TIMED_GOALS, USUAL_GOAL } from './notation.ts';
import { refuse } from './refusal.ts';

type GoalFields = Pick<Level, 'goal' | 'holdSeconds' | 'boss'>;
export type Header = GoalFields & Pick<Level, 'name' | 'nameZh' | 'ruleSet' | 'enemies' | 'pace' | 'par' | 'overrides'>;

export const KEYS = ['name', 'name-zh', 'rules', 'goal', 'boss', 'enemies', ...Object.keys(RANGES)];

export function readHeader(entries: readonly (readonly [key: string, value: string])[]): Header {
  const values = new Map<string, string>();
  for (const [key, value] of entries) {
    if (!KEYS.includes(key)) refuse({ code: 'unknownKey', key });
    if (values.has(key)) refuse({ code: 'repeatedKey', key });
    values.set(key, value);
  }

  const numberAt = (key: keyof typeof RANGES) => {
    const found = values.get(key);
    return found === undefined ? null : readNumber(key, found, RANGES[key]);
  };

  const overrides: RuleOverrides = {};
  for (const [key, override] of OVERRIDE_KEYS) {
    const number = numberAt(key);
    if (number) overrides[override] = number;
  }

  const rules = values.get('rules') ?? 'classic';
  return {
    name: readName(values.get('name')),
    nameZh: readName(values.get('name-zh')),
    ruleSet: RULE_SET_NAMES.find((name) => name === rules) ?? refuse({ code: 'unknownRules', found: rules }),
    enemies: readEnemies(values.get('enemies')),
    pace: numberAt('pace') ?? 1,
    par: numberAt('par'),
    overrides,
    ...readGoal(values.get('goal'), values.get('boss')),
  };
}

function readNumber(key: string, found: string, [min, max]: readonly [number, number]): number {
  const number = Number(found);
  const fits = /^\d+$/.test(found) && number >= min && number <= max;
  return fits ? number : refuse({ code: 'badNumber', key, found, min, max });
}

/** What is usual is left out, so that a level without these keys is the level that it always was. */
function readGoal(line: string = USUAL_GOAL, boss?: string): GoalFields {
  const [, word, seconds] = /^(\S*)(?: (.*))?$/s.exec(line) ?? [];
  const goal = LEVEL_GOALS.find((name) => name === word) ?? refuse({ code: 'unknownGoal', found: line });
  if (boss !== undefined) {
    if (!isBossKind(boss)) refuse({ code: 'unknownBoss', found: boss });
    return line === USUAL_GOAL ? { boss } : refuse({ code: 'bossWithGoal', found: line });
  }
  if (!seconds) return goal === USUAL_GOAL ? {} : { goal };
  const range = TIMED_GOALS[goal] ?? refuse({ code: 'unknownGoal', found: line });
  return { goal, holdSeconds: readNumber(`goal: ${goal}`, seconds, range) };
}

function readName(name = ''): string {
  return [...name].length > MAX_LEVEL_NAME ? refuse({ code: 'nameTooLong', limit: MAX_LEVEL_NAME }) : name;
}

function readEnemies(list = '20 basic'): EnemyGroup[] {
  if (list === 'none') return [];
  let total = 0;
  return list.split(', ').flatMap((found) => {
    const [, digits, trait, kind = ''] = /^(\d+) (?:(\w+) )?(\w+)$/.exec(found) ?? [];
    if (!isEnemyKind(kind) || isEnemyKind(trait ?? '')) refuse({ code: 'badEnemies', found });
    if (trait !== undefined && !isTrait(trait)) refuse({ code: 'unknownTrait', found: trait });
    const count = Number(digits);
    total += count;
    if (total > MAX_ENEMIES) refuse({ code: 'tooManyEnemies', limit: MAX_ENEMIES });
    return count > 0 ? [{ kind, count, ...(trait && { trait }) }] : [];
  });
}

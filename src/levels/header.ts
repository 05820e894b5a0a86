import { isEnemyKind } from '../game/kinds.ts';
import { RULE_SET_NAMES } from '../game/rule-sets.ts';
import type { Level, RuleOverrides, Wave } from '../game/setup.ts';
import { MAX_ENEMIES, MAX_LEVEL_NAME, RANGES } from './limits.ts';
import { refuse } from './refusal.ts';

export type Header = Pick<Level, 'name' | 'nameZh' | 'ruleSet' | 'enemies' | 'pace' | 'par' | 'overrides'>;

export const OVERRIDE_KEYS = [
  ['player-speed', 'playerSpeed'],
  ['enemy-speed', 'enemySpeed'],
  ['bullet-speed', 'bulletSpeed'],
  ['at-once', 'atOnce'],
  ['lives', 'lives'],
] as const;

export const KEYS = ['name', 'name-zh', 'rules', 'enemies', ...Object.keys(RANGES)];

export function readHeader(entries: readonly (readonly [key: string, value: string])[]): Header {
  const values = new Map<string, string>();
  for (const [key, value] of entries) {
    if (!KEYS.includes(key)) refuse({ code: 'unknownKey', key });
    if (values.has(key)) refuse({ code: 'repeatedKey', key });
    values.set(key, value);
  }

  const numberAt = (key: keyof typeof RANGES) => {
    const found = values.get(key);
    if (found === undefined) return null;
    const [min, max] = RANGES[key];
    const number = Number(found);
    return /^\d+$/.test(found) && number >= min && number <= max
      ? number
      : refuse({ code: 'badNumber', key, found, min, max });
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
  };
}

function readName(name = ''): string {
  return [...name].length > MAX_LEVEL_NAME ? refuse({ code: 'nameTooLong', limit: MAX_LEVEL_NAME }) : name;
}

function readEnemies(list = '20 basic'): Wave[] {
  if (list === 'none') return [];
  let total = 0;
  return list.split(', ').flatMap((found) => {
    const [, digits, kind = ''] = /^(\d+) (\w+)$/.exec(found) ?? [];
    if (!isEnemyKind(kind)) refuse({ code: 'badEnemies', found });
    const count = Number(digits);
    total += count;
    if (total > MAX_ENEMIES) refuse({ code: 'tooManyEnemies', limit: MAX_ENEMIES });
    return count > 0 ? [{ kind, count }] : [];
  });
}

import * as v from 'valibot';
import { ENEMY_KINDS, type EnemyKind } from '../../game/kinds.ts';
import type { EnemyGroup } from '../../game/setup.ts';
import { refuse, type Note } from '../refusal.ts';

// What the readers of other editors' JSON share.

/** Our own names, and other editors' words for them. */
const NAMES = new Map<string, EnemyKind>([
  ...ENEMY_KINDS.map((kind) => [kind, kind] as const),
  ['medium', 'power'],
  ['heavy', 'armour'],
  ['armor', 'armour'],
]);
const TIERS = new Map(Object.entries({ a: 'basic', b: 'fast', c: 'power', d: 'armour' } as const));
const TELLING_NAME = new RegExp([...NAMES.keys()].filter((name) => name !== 'basic').join('|'));

export const WORD = v.pipe(v.string(), v.normalize('NFKC'), v.trim(), v.toLowerCase());
export const NAME = v.nullish(v.union([v.string(), v.pipe(v.number(), v.transform(String))]), '');

export function parseFields<Schema extends v.GenericSchema>(schema: Schema, json: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, json, { abortEarly: true });
  return result.success ? result.output : refuse({ code: 'badField', path: v.getDotPath(result.issues[0]) ?? '' });
}

/** The value of the `enemies` key, for another editor's kinds in their order of arrival. */
export function listEnemies(listed: readonly { found: string; count: number }[], notes: Note[]): string {
  const groups: EnemyGroup[] = [];
  for (const { found, count } of listed) {
    const kind = NAMES.get(found) ?? TIERS.get(found) ?? nearestKind(found, notes);
    const last = groups.at(-1);
    if (last?.kind === kind) last.count += count;
    else if (count > 0) groups.push({ kind, count });
  }
  if (groups.length > 0) return groups.map(({ kind, count }) => `${count} ${kind}`).join(', ');
  notes.push({ code: 'defaultEnemies' });
  return '20 basic';
}

/** The first of our kinds that the name mentions: `fast_bomber` is fast. */
function nearestKind(found: string, notes: Note[]): EnemyKind {
  const kind = NAMES.get(TELLING_NAME.exec(found)?.[0] ?? 'basic')!;
  notes.push({ code: 'nearestKind', found, kind });
  return kind;
}

export function onlyBase<Base>(bases: readonly Base[]): Base {
  if (bases.length > 1) refuse({ code: 'severalBases', count: bases.length });
  return bases[0] ?? refuse({ code: 'noBase' });
}

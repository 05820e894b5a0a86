import type { State } from './state.ts';

const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** A 32-bit digest of everything `step` changes. It ignores key order, so a stored and reloaded state agrees. */
export function checksum(state: State): number {
  const { setup: _fixed, rules: _derived, ...changing } = state;
  return digest(FNV_OFFSET, changing) >>> 0;
}

const mix = (hash: number, value: number) => Math.imul(hash ^ value, FNV_PRIME) ^ (hash >>> 15);

function digest(hash: number, value: unknown): number {
  if (typeof value === 'number' || typeof value === 'boolean') return mix(hash, Number(value));
  if (typeof value === 'string') return [...value].reduce((sum, letter) => mix(sum, letter.charCodeAt(0)), hash);
  if (Array.isArray(value)) return value.reduce<number>(digest, mix(hash, value.length));
  if (value === null) return mix(hash, -0x80000000);
  const record = value as Record<string, unknown>;
  return Object.keys(record)
    .sort()
    .reduce((sum, key) => digest(sum, record[key]), hash);
}

import * as v from 'valibot';
import type { Schema } from '../formats/schema.ts';
import type { ModeName } from '../modes/mode.ts';

/** The records that a backup carries. With a new key here, the compiler asks for its row in `records.ts`. */
export type RecordKey = 'settings' | `${ModeName}-records` | 'battles' | 'levels' | 'drafts';

/** What 1.0.0 stored under keys that are no longer in use. `retired.ts` takes it in. */
export const RETIRED_KEYS = [
  'progress',
  'campaign-battles',
  'other-battles',
  'campaign-checkpoint',
  'other-checkpoint',
] as const;

/** Turns one version's data into the next's. It may throw on damaged data. */
export type Migration = (data: any) => unknown;

export interface Format<T, Key extends string = string> {
  key: Key;
  /** One for each version after the first, in order. Only ever added to. */
  migrations: readonly Migration[];
  /** Of the latest version. */
  schema: Schema<T>;
  empty: T;
}

/** A record as it is stored, and as it is in a backup. */
export interface Envelope<T> {
  version: number;
  data: T;
  /** Whatever was found under this key and could not be read. */
  setAside: unknown[];
}

const ENVELOPE = v.object({
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  data: v.unknown(),
  setAside: v.array(v.unknown()),
});

export const versionOf = ({ migrations }: Format<unknown>) => migrations.length + 1;

export const envelopeOf = <T>(format: Format<T>, data: T, setAside: unknown[]): Envelope<T> => ({
  version: versionOf(format),
  data,
  setAside,
});

export const isEnvelope = (stored: unknown): stored is Envelope<unknown> => v.is(ENVELOPE, stored);

export const isNewer = (stored: unknown, format: Format<unknown>) =>
  Number((stored as Envelope<unknown> | null)?.version) > versionOf(format);

/** A record of this version or an older one, brought up to date. Null if it cannot be read. */
export function readEnvelope<T>(stored: unknown, format: Format<T>): Envelope<T> | null {
  if (!isEnvelope(stored) || isNewer(stored, format)) return null;
  try {
    const migrated = format.migrations.slice(stored.version - 1).reduce((data, migrate) => migrate(data), stored.data);
    return envelopeOf(format, v.parse(format.schema, migrated), stored.setAside);
  } catch {
    return null;
  }
}

import type { ModeName } from '../modes/mode.ts';

/** The records that a backup carries. With a new key here, the compiler asks for its row in `records.ts`. */
export type RecordKey =
  | 'settings'
  | `${ModeName}-records`
  | 'battles'
  | 'runs'
  | 'levels'
  | 'drafts'
  | 'challenges'
  | 'replays'
  | 'garage'
  | 'history';

/** What 1.0.0 stored under keys that are no longer in use. `legacy.ts` takes it in. */
export const LEGACY_KEYS = [
  'progress',
  'campaign-battles',
  'other-battles',
  'campaign-checkpoint',
  'other-checkpoint',
] as const;

/** What 2.1.0 stored under a key that is no longer in use. `unreviewed.ts` takes it in. */
export const UNREVIEWED_KEY = 'unreviewed-battles';

/** Turns one version's data into the next's. It may throw on damaged data. */
export type Migration = (data: any) => unknown;

/** Gives the data with its defaults filled in, or throws if it is invalid. */
export type Parse<T> = (data: unknown) => T;

export interface Format<T, Key extends string = string> {
  key: Key;
  /** One for each version after the first, in order. Only ever added to. */
  migrations: readonly Migration[];
  /** For the latest version. A first visit has nothing to read, so a record that it writes loads its schema later. */
  parse: Parse<T> | { load(): Promise<Parse<T>> };
  empty: T;
}

/** A record as it is stored, and as it is in a backup. */
export interface Envelope<T> {
  version: number;
  data: T;
  /** Whatever was found under this key and could not be read. */
  setAside: unknown[];
}

export const versionOf = ({ migrations }: Format<unknown>) => migrations.length + 1;

export const envelopeOf = <T>(format: Format<T>, data: T, setAside: unknown[]): Envelope<T> => ({
  version: versionOf(format),
  data,
  setAside,
});

export function isEnvelope(stored: unknown): stored is Envelope<unknown> {
  const { version = 0, setAside } = (stored ?? {}) as Partial<Envelope<unknown>>;
  return Number.isInteger(version) && version >= 1 && Array.isArray(setAside);
}

export const loadParse = async <T>({ parse }: Format<T>) => (typeof parse === 'function' ? parse : parse.load());

/** Accepts whatever passes `isValid`, as it is. */
export function parseBy<T>(isValid: (data: unknown) => boolean): Parse<T> {
  return (data) => {
    if (!isValid(data)) throw new TypeError('Invalid data');
    return data as T;
  };
}

export const isNewer = (stored: unknown, format: Format<unknown>) =>
  Number((stored as Envelope<unknown> | null)?.version) > versionOf(format);

/** A record of this version or an older one, brought up to date. Null if it cannot be read. */
export function readEnvelope<T>(stored: unknown, format: Format<T>, parse: Parse<T>): Envelope<T> | null {
  if (!isEnvelope(stored) || isNewer(stored, format)) return null;
  try {
    const migrated = format.migrations.slice(stored.version - 1).reduce((data, migrate) => migrate(data), stored.data);
    return envelopeOf(format, parse(migrated), stored.setAside);
  } catch {
    return null;
  }
}

/** Items with ids, newest first. They are checked one by one, so that a damaged item costs the others nothing. */
export const listFormat = <Key extends string>(key: Key, migrations: Migration[] = []): Format<unknown[], Key> => ({
  key,
  migrations,
  parse: parseBy(Array.isArray),
  empty: [],
});

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join('-');

/** What is stored can be anything that IndexedDB holds, some of which JSON cannot. */
export function asJson(value: unknown): string {
  try {
    return JSON.stringify(value ?? null);
  } catch {
    return JSON.stringify(String(value));
  }
}

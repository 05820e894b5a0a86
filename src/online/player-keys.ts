import * as v from 'valibot';

// A key tells a room who a player is. Every tab of a browser shares it, so a seat follows the person. Each room has a
// key of its own, so that no server can follow them from one to the next.

const STORAGE_NAME = 'tank-battle rooms';
/** Far longer than a room lasts without them. */
const KEPT_MS = 24 * 60 * 60_000;

const STORED_KEY = v.object({ key: v.string(), entered: v.boolean(), usedAt: v.number() });
export type PlayerKey = Omit<v.InferOutput<typeof STORED_KEY>, 'usedAt'>;

export const newKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');

/** Where storage is blocked, the keys last as long as the page. */
let lastWritten = '{}';

function readKeys() {
  let text = lastWritten;
  try {
    text = localStorage.getItem(STORAGE_NAME) ?? text;
  } catch {
    // Blocked.
  }
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), v.record(v.string(), STORED_KEY)), text);
  return new Map(Object.entries(success ? output : {}).filter(([, { usedAt }]) => Date.now() - usedAt < KEPT_MS));
}

export const findKey = (server: string, code: string): PlayerKey | undefined => readKeys().get(server + code);

export function keepKey(server: string, code: string, key: PlayerKey): void {
  const keys = readKeys().set(server + code, { ...key, usedAt: Date.now() });
  lastWritten = JSON.stringify(Object.fromEntries(keys));
  try {
    localStorage.setItem(STORAGE_NAME, lastWritten);
  } catch {
    // Blocked or full.
  }
}

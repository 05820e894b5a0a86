import type { State } from './state.ts';

const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** A 32-bit digest of everything `step` changes, for peers on the same version to compare. It ignores key order. */
export function checksum(state: State): number {
  const { setup: _fixed, rules: _derived, ...changing } = state;
  return digest(FNV_OFFSET, changing) >>> 0;
}

// Released replays end in a digest of exactly these fields, so the lists never change. Whatever else the state holds
// shows in them soon enough, as a tank that stands elsewhere or a random number drawn.
const BATTLE_FIELDS =
  'tick random nextId baseHitsLeft fortified unbuiltWall enemiesArrived nextArrival nextGate vacancies frozen';
const FIELD_FIELDS = 'columns rows cells pieces';
const SEAT_FIELDS = 'lives stars score kills deaths shotsFired respawn destroyedBy';
const TALLY_FIELDS = 'basic fast power armour';
const TANK_FIELDS =
  'id kind seat x y facing hitsLeft frontGuard carriesPickUp appearing shield stun heading headingTicks moving ' +
  'blocked lean sidestepping slide reload triggerHeld keptTap';
const BULLET_FIELDS = 'id tankId seat x y direction speed heavy burst';
const PICK_UP_FIELDS = 'kind x y';
const OUTCOME_FIELDS = 'result cause tick winners';

/** The digest that a replay ends with. It stays the same when a later version adds to the state. */
export function replayChecksum(state: State): number {
  const covered = {
    ...pick(state, BATTLE_FIELDS),
    field: pick(state.field, FIELD_FIELDS),
    seats: state.seats.map((seat) => ({ ...pick(seat, SEAT_FIELDS), tally: pick(seat.tally, TALLY_FIELDS) })),
    tanks: state.tanks.map((tank) => pick(tank, TANK_FIELDS)),
    bullets: state.bullets.map((bullet) => pick(bullet, BULLET_FIELDS)),
    pickUp: state.pickUp && pick(state.pickUp, PICK_UP_FIELDS),
    outcome: state.outcome && pick(state.outcome, OUTCOME_FIELDS),
  };
  return digest(FNV_OFFSET, covered) >>> 0;
}

const pick = (record: object, fields: string) =>
  Object.fromEntries(fields.split(' ').map((field) => [field, record[field as keyof object]]));

const mix = (hash: number, value: number) => Math.imul(hash ^ value, FNV_PRIME) ^ (hash >>> 15);

/** By last key. Sorting would be most of the work, and records of one sort nearly always have the same keys. */
const sortedKeys = new Map<string, { keys: string[]; sorted: string[] }>();

function keysInOrder(record: object): string[] {
  const keys = Object.keys(record);
  const known = sortedKeys.get(keys.at(-1)!);
  if (known?.keys.length === keys.length && known.keys.every((key, index) => key === keys[index])) return known.sorted;
  const sorted = [...keys].sort();
  sortedKeys.set(keys.at(-1)!, { keys, sorted });
  return sorted;
}

function digest(hash: number, value: unknown): number {
  if (typeof value === 'number' || typeof value === 'boolean') return mix(hash, Number(value));
  if (value === null) return mix(hash, -0x80000000);
  if (typeof value === 'string') {
    for (const letter of value) hash = mix(hash, letter.charCodeAt(0));
  } else if (Array.isArray(value)) {
    hash = mix(hash, value.length);
    // The field's cells are most of a state.
    for (const item of value) hash = typeof item === 'number' ? mix(hash, item) : digest(hash, item);
  } else {
    const record = value as Record<string, unknown>;
    for (const key of keysInOrder(record)) hash = digest(hash, record[key]);
  }
  return hash;
}

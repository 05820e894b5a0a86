import type { UpgradeName } from '../../game/upgrades/catalogue.ts';
import { advance, canReroll, turnOf } from '../../modes/runs/advance.ts';
import type { Lobby } from '../../protocol/lobby.ts';
import { LIMITS } from '../limits.ts';
import { memberIn, runOf } from './expedition.ts';
import type { Member } from './members.ts';
import { lineupOf, type Room } from './room-state.ts';

// Between two battles of an Expedition, each person takes one of their own cards. The first to do so starts a countdown.

/** Time to see what the last player took. */
const ALL_READY_MS = 1500;

const runIn = ({ runs, choices }: Room) => runs.get(choices.mode);
const ownRunOf = (room: Room, member: Member) => runIn(room)?.carried.get(member)?.ownRun;

export function offerTo(room: Room, member: Member): UpgradeName[] {
  const ownRun = ownRunOf(room, member);
  return ownRun ? memberIn(ownRun).offer : [];
}

export const isAnyoneChoosing = (room: Room) => lineupOf(room).some((member) => offerTo(room, member).length > 0);

/** Makes a choice at the person's present turn. */
function choose(room: Room, member: Member, choice: { type: 'take'; card: UpgradeName } | { type: 'reroll' }): void {
  const { run, seat } = ownRunOf(room, member)!;
  const ownRun = { seat, run: advance(run, { ...choice, ...turnOf(run, seat) }) };
  runIn(room)!.carried.set(member, { setup: memberIn(ownRun).seat, ownRun });
}

/** Anything but one of their own cards changes nothing. */
export function pickCard(room: Room, member: Member, upgrade: UpgradeName): void {
  if (!offerTo(room, member).includes(upgrade)) return;
  choose(room, member, { type: 'take', card: upgrade });
  room.startsAt ??= performance.now() + LIMITS.choosingMs;
}

/** `left` is how many rerolls they saw, so that a second tap on one hand costs nothing. */
export function rerollCards(room: Room, member: Member, left: number): void {
  const ownRun = ownRunOf(room, member);
  if (ownRun && memberIn(ownRun).rerolls === left) choose(room, member, { type: 'reroll' });
}

/** Whoever has not chosen, here or gone, gets their first card. */
export function takeFirstCards(room: Room): void {
  for (const member of room.people.values()) {
    const [first] = offerTo(room, member);
    if (first) choose(room, member, { type: 'take', card: first });
  }
}

/** When the next battle starts by itself. With nobody there and ready, nobody is kept waiting, so it does not. */
export function startTime(room: Room, now: number): number | null {
  const { startsAt } = room;
  if (!runIn(room) || (startsAt === null && !isAnyoneChoosing(room))) return null;
  const lineup = lineupOf(room);
  const ready = lineup.filter((member) => member.connection && offerTo(room, member).length === 0);
  if (ready.length === 0) return null;
  return Math.min(startsAt ?? Infinity, now + (ready.length === lineup.length ? ALL_READY_MS : LIMITS.choosingMs));
}

/** The Expedition under way, as this member sees it. */
export function runShownTo(room: Room, member: Member): Lobby['run'] {
  const plan = runIn(room)?.plan;
  if (!plan?.setup.run) return null;
  const ownRun = ownRunOf(room, member);
  const own = ownRun ? memberIn(ownRun) : null;
  return {
    battle: plan.setup.run.battle,
    length: runOf(plan).length,
    startsIn: room.startsAt && Math.max(Math.round(room.startsAt - performance.now()), 0),
    upgrades: own?.seat.upgrades ?? [],
    offer: own?.offer ?? [],
    rerolls: ownRun && canReroll(ownRun.run, ownRun.seat) ? own!.rerolls : 0,
  };
}

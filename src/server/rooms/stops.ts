import { advance, afterChoice, type Choice } from '../../modes/runs/advance.ts';
import { planOf } from '../../modes/runs/battles.ts';
import { finishChoosing, safestDoor } from '../../modes/runs/default-choices.ts';
import { isInBattle, openDoors, type Run } from '../../modes/runs/run.ts';
import type { Lobby } from '../../protocol/lobby.ts';
import { LIMITS } from '../limits.ts';
import { latecomer, runOf, runWith, shareIn, type Share } from './expedition.ts';
import type { Member } from './members.ts';
import { lineupOf, type Room } from './room-state.ts';

// Between two battles of an Expedition, each person makes their own choices at a stop and then votes for a door.
// The first vote starts a countdown. Where two votes differ, the two people have their way by turns.

/** Time to see whose vote counts. */
const SPLIT_VOTE_MS = 1500;

const entryIn = ({ runs, choices }: Room) => (choices.mode === 'expedition' ? runs.get(choices.mode) : undefined);

export function isBetweenStops(room: Room): boolean {
  const entry = entryIn(room);
  return entry !== undefined && !isInBattle(runOf(entry.plan));
}

/** A run has no entry until its first battle is won. */
const firstBattleIn = ({ battle }: Room) => (battle?.mode === 'expedition' && !battle.concluded ? battle : undefined);

function ownRunOf(room: Room, member: Member): { run: Run; seat: number } {
  const { plan, carried } = entryIn(room) ?? firstBattleIn(room)!;
  const place = Math.max(lineupOf(room).indexOf(member), 0);
  const share: Share = carried.get(member)?.share ?? { member: latecomer(runOf(plan), place, false), seat: place };
  return { run: runWith(runOf(plan), share), seat: share.seat };
}

function keepShare(room: Room, member: Member, share: Share): void {
  entryIn(room)!.carried.set(member, { setup: share.member.seat, share });
}

/** Keeps the person's part in this run, and what they have done to the base and the curses. */
function keep(room: Room, member: Member, run: Run, seat: number): void {
  const entry = entryIn(room)!;
  keepShare(room, member, shareIn(run, seat));
  entry.plan = { ...entry.plan, data: { ...run, members: runOf(entry.plan).members } };
}

const mayChoose = (room: Room, member: Member) => isBetweenStops(room) && lineupOf(room).includes(member);

/** `turn` is the one that they saw, so that a second tap changes nothing. */
export function act(room: Room, member: Member, choice: Choice, turn: number): void {
  if (!mayChoose(room, member)) return;
  const { run, seat } = ownRunOf(room, member);
  keep(room, member, advance(run, { ...choice, seat, turn }), seat);
}

/** A vote may be changed until the door is entered. */
export function vote(room: Room, member: Member, stop: number): void {
  if (!mayChoose(room, member) || !openDoors(ownRunOf(room, member).run).includes(stop)) return;
  const entry = entryIn(room)!;
  (entry.votes ??= new Map()).set(member, stop);
  room.startsAt ??= performance.now() + LIMITS.choosingMs;
}

/** Those of the lineup who have voted, the one whose turn it is to have their way first. */
function votesIn(room: Room): { member: Member; stop: number }[] {
  const { votes, splitVotes = 0 } = entryIn(room) ?? {};
  const lineup = splitVotes % 2 === 0 ? lineupOf(room) : lineupOf(room).reverse();
  return lineup.flatMap((member) => (votes?.has(member) ? [{ member, stop: votes.get(member)! }] : []));
}

const isSplit = (votes: { stop: number }[]) => new Set(votes.map(({ stop }) => stop)).size > 1;

export const isAwaited = (room: Room, member: Member) => mayChoose(room, member) && !entryIn(room)!.votes?.has(member);

/** When the next door is entered. With nobody there and ready, nobody is kept waiting, so it is not. */
export function doorTime(room: Room, now: number): number | null {
  const votes = isBetweenStops(room) ? votesIn(room) : [];
  if (!votes.some(({ member }) => member.connection)) return null;
  const wait = votes.length < lineupOf(room).length ? LIMITS.choosingMs : isSplit(votes) ? SPLIT_VOTE_MS : 0;
  return Math.min(room.startsAt ?? Infinity, now + wait);
}

/** Whoever has not chosen, here or gone, is chosen for. Only the lineup visits the next stop. */
export function enterDoor(room: Room): void {
  const entry = entryIn(room)!;
  const lineup = lineupOf(room);
  const people = [...room.people.values()].filter((member) => lineup.includes(member) || entry.carried.has(member));
  for (const member of people) {
    const { run, seat } = ownRunOf(room, member);
    const hasLeft = !lineup.includes(member) && run.members[seat]!.visit;
    keep(room, member, finishChoosing(hasLeft ? afterChoice(run, seat, { type: 'pass' }) : run, seat), seat);
  }
  const votes = votesIn(room);
  const shared = runOf(entry.plan);
  const enter = { type: 'enter', stop: votes[0]?.stop ?? safestDoor(shared)! } as const;
  for (const member of people) {
    const { run, seat } = ownRunOf(room, member);
    const { member: entered } = shareIn(advance(run, enter), seat);
    keepShare(room, member, { seat, member: lineup.includes(member) ? entered : { ...entered, visit: null } });
  }
  const next = { ...advance(shared, enter), members: shared.members };
  entry.plan = isInBattle(next) ? planOf(entry.plan.mode, next) : { ...entry.plan, data: next };
  entry.splitVotes = (entry.splitVotes ?? 0) + Number(isSplit(votes));
  entry.votes?.clear();
  Object.assign(room, { startsAt: null, lobbyChanged: true });
}

/** The Expedition under way, as this member sees it. */
export function runShownTo(room: Room, member: Member): Lobby['run'] {
  if (!entryIn(room) && !firstBattleIn(room)) return null;
  const { run, seat } = ownRunOf(room, member);
  return {
    own: { ...run, members: [run.members[seat]!] },
    votes: votesIn(room).map(({ member: { id }, stop }) => ({ id, stop })),
    startsIn: room.startsAt && Math.max(Math.round(room.startsAt - performance.now()), 0),
  };
}

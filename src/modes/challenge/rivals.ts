import type { Level } from '../../game/setup.ts';
import type { Player } from './link.ts';
import { compareScores, type Score } from './contest.ts';

// A device stores only the challenges that it has made or checked. Tallies are worked out from them, so nothing can be
// counted twice, and two devices that hold the same challenges agree.

export interface ChallengeEntry {
  id: string;
  sender: Player;
  /** Made on this device, or on one whose backup it has restored. */
  isOwn: boolean;
  /** Set only once both are known to be of the same battle. */
  answers: string | null;
  score: Score;
  level: Pick<Level, 'name' | 'nameZh'>;
  link: string;
  /** When it was first stored, in milliseconds since 1970. */
  at: number;
  isSent: boolean;
  isDismissed: boolean;
}

/** A challenge between the player and one rival, with the best answer to it. */
export interface Round {
  rivalId: string;
  challenge: ChallengeEntry;
  answer: ChallengeEntry;
  /** For the player: 1 won, -1 lost, 0 drawn. */
  result: number;
}

export interface Rival extends Player {
  /** Counts those with the same name from 1, in the order they were met. */
  namesake: number;
  won: number;
  lost: number;
  drawn: number;
}

/** Newest first. Adding the same entries again changes nothing. */
export function withEntries(ours: readonly ChallengeEntry[], added: readonly ChallengeEntry[]): ChallengeEntry[] {
  const byId = new Map<string, ChallengeEntry>();
  for (const entry of [...ours, ...added]) {
    const known = byId.get(entry.id) ?? entry;
    byId.set(entry.id, {
      ...known,
      isOwn: known.isOwn || entry.isOwn,
      answers: known.answers ?? entry.answers,
      at: Math.min(known.at, entry.at),
      isSent: known.isSent || entry.isSent,
      isDismissed: known.isDismissed || entry.isDismissed,
    });
  }
  return [...byId.values()].sort((a, b) => b.at - a.at);
}

/** What a list of entries, newest first, comes to. */
export function rivalryOf(entries: readonly ChallengeEntry[]) {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const ownIds = entries.filter(({ isOwn }) => isOwn).map(({ sender }) => sender.id);
  const selves = new Set(ownIds);
  const isSelf = (player: Player) => selves.has(player.id);
  const rounds = bestAnswers();

  function bestAnswers(): Round[] {
    const best = new Map<string, Round>();
    // Oldest first, so that an equal attempt does not take the place of one that was sent.
    for (const answer of [...entries].reverse()) {
      const challenge = byId.get(answer.answers ?? '');
      if (!challenge || isSelf(challenge.sender) === isSelf(answer.sender)) continue;
      const [own, theirs] = isSelf(answer.sender) ? [answer, challenge] : [challenge, answer];
      const key = `${challenge.id} ${theirs.sender.id}`;
      const earlier = best.get(key);
      if (earlier && compareScores(answer.score, earlier.answer.score) <= 0) continue;
      best.set(key, { rivalId: theirs.sender.id, challenge, answer, result: compareScores(own.score, theirs.score) });
    }
    return [...best.values()];
  }

  /** The latest first, each under the name that they used last. */
  function rivals(): Rival[] {
    const senders = entries.map(({ sender }) => sender).filter((sender) => !isSelf(sender));
    const inOrderMet = [...new Map([...senders].reverse().map(({ id, name }) => [id, name]))];
    const named = new Map<string, number>();
    const met = new Map<string, Rival>();
    for (const [id, name] of inOrderMet) {
      named.set(name, (named.get(name) ?? 0) + 1);
      met.set(id, { id, name, namesake: named.get(name)!, won: 0, lost: 0, drawn: 0 });
    }
    for (const { rivalId, result } of rounds)
      met.get(rivalId)![result > 0 ? 'won' : result < 0 ? 'lost' : 'drawn'] += 1;
    return [...new Set(senders.map(({ id }) => id))].map((id) => met.get(id)!);
  }

  const firstRounds = new Map([...rounds].reverse().map((round) => [round.challenge.id, round]));
  const roundOf = (id: string) => firstRounds.get(id);

  /** An answer that won is the next challenge. One that did not ends the exchange. */
  const winning = new Set(
    rounds
      .filter(({ challenge, answer }) => compareScores(answer.score, challenge.score) > 0)
      .map(({ answer }) => answer),
  );
  const setsScore = (entry: ChallengeEntry) => entry.answers === null || winning.has(entry);

  const open = entries.filter((entry) => !entry.isDismissed && setsScore(entry));
  return {
    /** The oldest of the player's ids, so that rivals still know them on a new device. */
    ownId: ownIds.at(-1),
    isSelf,
    entryOf: (id: string | null) => byId.get(id ?? ''),
    roundOf,
    rivals: rivals(),
    /** Rivals' challenges that the player has yet to play, or to send back. */
    toAnswer: open.filter(({ id, sender }) => !isSelf(sender) && !roundOf(id)?.answer.isSent),
    /** The player's own that nobody has sent back. */
    awaited: open.filter(({ id, sender, isSent }) => isSelf(sender) && isSent && !roundOf(id)),
  };
}

/** The entries without a rival's. The player's own stay, since they hold the player's id, but none is listed again. */
export function withoutRival(entries: readonly ChallengeEntry[], rivalId: string): ChallengeEntry[] {
  const answered = new Set(entries.filter(({ sender }) => sender.id === rivalId).map(({ answers }) => answers));
  return entries
    .filter(({ sender }) => sender.id !== rivalId)
    .map((entry) => (answered.has(entry.id) ? { ...entry, isDismissed: true } : entry));
}

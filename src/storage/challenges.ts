import * as v from 'valibot';
import { exactly, nameUpTo, whole } from '../formats/schema.ts';
import { MAX_LEVEL_NAME } from '../levels/limits.ts';
import {
  CHALLENGE_ID,
  challengeId,
  decodeChallengeLink,
  encodeChallengeLink,
  PLAYER,
  type Challenge,
} from '../modes/challenge/link.ts';
import { compareScores, isSameBattle, type Score } from '../modes/challenge/contest.ts';
import { rivalryOf, withEntries, withoutRival, type ChallengeEntry } from '../modes/challenge/rivals.ts';
import { listFormat, newId } from './record-format.ts';
import { validItems } from './lists.ts';
import type { Saves } from './saves.ts';
import { askToPersist, waitBriefly, type Store } from './store.ts';

export const CHALLENGES_FORMAT = listFormat('challenges');

const SCORE = exactly<Score>({
  points: whole(),
  unit: v.picklist(['points', 'kills']),
  winTicks: v.nullable(whole()),
});
export const LEVEL_NAMES = v.object({ name: nameUpTo(MAX_LEVEL_NAME), nameZh: nameUpTo(MAX_LEVEL_NAME) });

export const CHALLENGE_ENTRY = exactly<ChallengeEntry>({
  id: CHALLENGE_ID,
  sender: PLAYER,
  isOwn: v.boolean(),
  answers: v.nullable(CHALLENGE_ID),
  score: SCORE,
  level: LEVEL_NAMES,
  link: v.pipe(v.string(), v.startsWith('#challenge=')),
  at: v.number(),
  isSent: v.boolean(),
  isDismissed: v.boolean(),
});

/** Edits the valid entries of a stored list, and leaves any others for `validItems` to set aside. */
export function editEntries(items: unknown[], edit: (entries: ChallengeEntry[]) => ChallengeEntry[]): unknown[] {
  const isValid = (item: unknown): item is ChallengeEntry => v.is(CHALLENGE_ENTRY, item);
  return [...edit(items.filter(isValid)), ...items.filter((item) => !isValid(item))];
}

/** Until a first challenge is stored, so that two made at once are not sent as by two people. */
const firstIds = new WeakMap<Store, string>();

/** By the stored list, which every change replaces. A screen asks several times as it draws. */
const rivalries = new WeakMap<unknown[], ReturnType<typeof rivalryOf>>();

/** The challenges made and received here. A change shows at once, and `rivalry` is backed by a signal. */
export function challengesIn({ store, settings }: Pick<Saves, 'store' | 'settings'>) {
  const stored = store.record(CHALLENGES_FORMAT);
  function rivalry() {
    const { data } = stored;
    if (!rivalries.has(data)) rivalries.set(data, rivalryOf(validItems(store, CHALLENGES_FORMAT, CHALLENGE_ENTRY)));
    return rivalries.get(data)!;
  }
  const change = (edit: Parameters<typeof editEntries>[1]) => stored.change((items) => editEntries(items, edit));
  const mark = (id: string, marks: Partial<ChallengeEntry>) =>
    change((entries) => entries.map((entry) => (entry.id === id ? { ...entry, ...marks } : entry)));

  /** Takes in what is stored, and what another tab wrote. */
  const refresh = () => waitBriefly(stored.sync());

  async function add(challenge: Challenge, score: Score, facts: Pick<ChallengeEntry, 'isOwn' | 'answers'>) {
    const { sender, replay } = challenge;
    const entry: ChallengeEntry = {
      ...facts,
      id: challengeId(challenge),
      sender,
      score,
      level: { name: replay.setup.level.name, nameZh: replay.setup.level.nameZh },
      link: await encodeChallengeLink(challenge),
      at: Date.now(),
      isSent: false,
      isDismissed: false,
    };
    void change((entries) => withEntries(entries, [entry]));
  }

  /** Stores a challenge whose replay has rerun to `score`. It answers only one of the player's own, of the same battle. */
  async function receive(challenge: Challenge, score: Score): Promise<void> {
    await refresh();
    const { entryOf, isSelf } = rivalry();
    if (isSelf(challenge.sender)) return;
    const sent = entryOf(challenge.answers);
    const isAnswer = sent?.isOwn && isSameBattle(await decodeChallengeLink(sent.link), challenge);
    await add(challenge, score, { isOwn: false, answers: isAnswer ? sent.id : null });
  }

  /** Stores a battle of the player's under their id, so that an answer to it is known for one. */
  async function make(unsigned: Omit<Challenge, 'sender'>, score: Score): Promise<Challenge> {
    await refresh();
    const id = rivalry().ownId ?? firstIds.get(store) ?? newId();
    firstIds.set(store, id);
    const challenge = { ...unsigned, sender: { id, name: settings.playerName } };
    askToPersist();
    await add(challenge, score, { isOwn: true, answers: challenge.answers });
    return challenge;
  }

  /** Stores an attempt at a rival's challenge, if it is the player's best. */
  async function answer(id: string, attempt: Omit<Challenge, 'sender' | 'answers'>, score: Score): Promise<void> {
    await refresh();
    const best = rivalry().roundOf(id)?.answer;
    if (!best || compareScores(score, best.score) > 0) await make({ ...attempt, answers: id }, score);
  }

  return {
    rivalry,
    refresh,
    receive,
    make,
    answer,
    markSent: (id: string) => mark(id, { isSent: true, isDismissed: false }),
    setDismissed: (id: string, isDismissed: boolean) => mark(id, { isDismissed }),
    forgetRival: (id: string) => change((entries) => withoutRival(entries, id)),
  };
}

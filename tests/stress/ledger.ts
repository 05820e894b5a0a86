import type { Page } from '@playwright/test';

interface Battle {
  seed: number;
  tick: number;
  decided: boolean;
}

/** What is stored at one moment. */
export interface Holdings {
  /** Best scores, by difficulty and stage. */
  scores: Record<string, number>;
  /** When each own level was last saved, by its id. */
  levels: Record<string, number>;
  /** The campaign's battles in hand. Continue offers the first. */
  battles: Battle[];
  /** The campaign's battle as last kept, even if it has been dropped since. */
  checkpoint: Battle | null;
  /** How much the game has found unreadable. */
  setAside: number;
  /** How often Delete has been pressed. */
  deletions: number;
}

export function countDeletions(page: Page): Promise<unknown> {
  return page.addInitScript(() => {
    function count({ target }: Event) {
      if (/^(Delete|删除)$/.test((target as Element).closest('button')?.textContent ?? ''))
        sessionStorage.deletions = Number(sessionStorage.deletions ?? 0) + 1;
    }
    addEventListener('click', count, true);
  });
}

/** Reads the database itself, behind any writes that the game has begun. */
export function readHoldings(page: Page): Promise<Holdings> {
  return page.evaluate(async () => {
    const answer = (request: IDBRequest): Promise<any> =>
      new Promise((resolve, reject) =>
        Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }),
      );
    const database = await answer(indexedDB.open('tank-battle'));
    const table = database.transaction('records').objectStore('records');
    const keys = [
      'campaign-checkpoint',
      'progress',
      'levels',
      'campaign-battles',
      'other-battles',
      'drafts',
      'settings',
    ];
    const [checkpoint, ...records] = await Promise.all(keys.map((key) => answer(table.get(key))));
    database.close();

    const [progress = {}, levels = [], battles = []] = records.map((record) => record?.data);
    const brief = ({ snapshot }) => ({ seed: snapshot.setup.seed, tick: snapshot.tick, decided: !!snapshot.outcome });
    const scores = Object.entries<object>(progress).flatMap(([difficulty, stages]) =>
      Object.entries(stages).map(([stage, { bestScore }]) => [`${difficulty} ${stage}`, bestScore]),
    );
    return {
      scores: Object.fromEntries(scores),
      levels: Object.fromEntries(levels.map(({ id, updatedAt }) => [id, updatedAt])),
      battles: battles.map(brief),
      checkpoint: checkpoint ? brief(checkpoint) : null,
      setAside: records.flatMap((record) => record?.setAside ?? []).length,
      deletions: Number(sessionStorage.deletions ?? 0),
    };
  });
}

/** Returns what takes each new reading, and names whatever has been lost since the one before. */
export function createLedger(first: Holdings): (now: Holdings) => string[] {
  let before = first;
  let levelsGone = 0;
  const seeds = new Set(first.battles.map(({ seed }) => seed));

  return (now) => {
    const lost: string[] = [];
    if (now.setAside > before.setAside) lost.push('a record was set aside as unreadable');
    for (const [stage, score] of Object.entries(before.scores)) {
      if (!(now.scores[stage]! >= score)) lost.push(`the record of ${stage}`);
    }
    for (const [id, savedAt] of Object.entries(before.levels)) {
      const isLost = id in now.levels ? now.levels[id]! < savedAt : ++levelsGone > now.deletions;
      if (isLost) lost.push(`the level ${id}`);
    }

    // Only the battle on offer may go: for one that has just begun, or because it is over.
    const { checkpoint } = now;
    const anotherBegun = checkpoint && !seeds.has(checkpoint.seed);
    for (const [place, { seed, tick }] of before.battles.entries()) {
      const kept = now.battles.some((battle) => battle.seed === seed && battle.tick >= tick);
      const finished = checkpoint?.seed === seed && checkpoint.decided;
      if (!kept && !(place === 0 && (anotherBegun || finished))) lost.push(`the battle ${seed} at tick ${tick}`);
    }
    for (const { seed } of now.battles) seeds.add(seed);
    before = now;
    return lost;
  };
}

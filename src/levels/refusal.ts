import type { EnemyKind } from '../game/kinds.ts';

/** A place in a level's grid as people count it, from 1. */
interface Place {
  row: number;
  column: number;
}

/** What was refused: the wording differs. */
export type Subject = 'level' | 'replay' | 'challenge';

export type Reason =
  | { code: 'noMap' | 'linkWithoutLevel' }
  | { code: 'mapSize'; columns: number; rows: number; min: number; max: number }
  | ({ code: 'unknownCell'; found: string } & Place)
  | ({ code: 'rowLength'; length: number; expected: number } & Place)
  | ({
      code: 'markerOverlap' | 'markerOverEdge' | 'markerRepeated' | 'markerIncomplete' | 'markerNeedsGoal';
      marker: string;
    } & Place)
  | { code: 'unknownKey' | 'repeatedKey'; key: string }
  | { code: 'badNumber'; key: string; found: string; min: number; max: number }
  | {
      code: 'unknownRules' | 'unknownGoal' | 'unknownBoss' | 'unknownTrait' | 'bossWithGoal' | 'badEnemies';
      found: string;
    }
  | { code: 'tooManyEnemies' | 'nameTooLong'; limit: number }
  | { code: 'notUtf8' | 'brokenJson' | 'unknownFormat' | 'noBase' | 'replayNotLevel' | 'notReplay' }
  | { code: 'badField'; path: string }
  | { code: 'unknownTerrain'; found: string }
  | ({ code: 'unknownBlock'; found: string } & Place)
  | { code: 'severalBases'; count: number }
  | { code: 'blockRows'; rows: number; expected: number }
  | { code: 'fileTooLarge' | 'linkTooLarge'; subject: Subject; limit: number }
  | { code: 'notLink' | 'linkCutOff'; subject: Subject }
  | { code: 'replayDamaged' | 'replayNewer' | 'replayMismatch' }
  | { code: 'replayTooLong'; hours: number }
  | { code: 'missingFile' | 'folder' | 'unreadableFile'; path: string };

/** Input that is turned away. `explain` puts its reason into words; the message is only the reason's code. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly reason: Reason;

  constructor(reason: Reason) {
    super(reason.code);
    this.reason = reason;
  }
}

export function refuse(reason: Reason): never {
  throw new Refusal(reason);
}

/** Something an import had to change or leave out. */
export type Note =
  | { code: 'partCells' | 'regionsClipped' | 'markersMoved' | 'defaultEnemies' }
  | { code: 'nearestKind'; found: string; kind: EnemyKind }
  | { code: 'extraStarts'; limit: number }
  | { code: 'baseAdded'; columns: number; rows: number }
  | { code: 'startsAdded'; columns: number; rows: number }
  | { code: 'lineIgnored'; line: string };

/** Another format, or untidy text, as the lines of clean level text that say the same. */
export interface Conversion {
  header: string[];
  rows: string[];
  notes: Note[];
}

import { EDITIONS, type Edition } from '../../game/editions.ts';

/** What a kind of run holds, as plain data. */
export interface Course<Row> {
  /** A row for each battle, from 1. */
  battles: Record<number, Row>;
}

/** What each edition replaces in the one before: whole entries, and of `battles` only the rows that it lists. */
export type CourseChanges<Data> = Partial<Record<Edition, Partial<Data>>>;

export function courseIn<Data extends Course<unknown>>(edition: Edition, first: Data, changes: CourseChanges<Data>) {
  return EDITIONS.filter((each) => each <= edition).reduce<Data>(
    (course, each) => ({ ...course, ...changes[each], battles: { ...course.battles, ...changes[each]?.battles } }),
    first,
  );
}

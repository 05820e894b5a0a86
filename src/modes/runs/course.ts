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

type Figures<Row> = Record<keyof Row, number>;

export function plus<Row extends Figures<Row>>(row: Row, adds: Partial<Row>, times = 1): Row {
  const sum: Figures<Row> = { ...row };
  for (const name of Object.keys(adds) as (keyof Row)[]) sum[name] += times * adds[name]!;
  return sum as Row;
}

/** A battle past the last row is the one `every` battles before it, with `adds` added. */
export function rowOf<Row extends Figures<Row>>(
  { battles, endless }: Course<Row> & { endless: { every: number; adds: Partial<Row> } },
  battle: number,
): Row {
  const rounds = Math.max(Math.ceil((battle - Object.keys(battles).length) / endless.every), 0);
  return plus(battles[battle - rounds * endless.every]!, endless.adds, rounds);
}

import * as v from 'valibot';

export type Schema<T> = v.GenericSchema<unknown, T>;

/** A schema for every field of `T`, the optional ones included. */
export type Fields<T> = { [Name in keyof Required<T>]: Schema<T[Name]> };

/**
 * An object with exactly the fields of `T`. The compiler objects to a field that is missing here, and reading refuses
 * one that is unknown, since a battle without it would be another battle. Give a new field the value that older data
 * means by lacking it: `v.optional(schema, value)`.
 */
export const exactly = <T>(fields: Fields<T>) => v.strictObject(fields as v.ObjectEntries) as unknown as Schema<T>;

export const whole = (least = 0, most = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const listOf = <T>(item: Schema<T>, most: number): Schema<T[]> => v.pipe(v.array(item), v.maxLength(most));

/** In UTF-16 units. A phone's keyboard can type past a field's limit, though never this far. */
const LONGEST_TYPED = 256;

/** A name, cut to `most` characters. */
export const nameUpTo = (most: number) =>
  v.pipe(
    v.string(),
    v.maxLength(LONGEST_TYPED),
    v.transform((name) => [...name].slice(0, most).join('')),
  );

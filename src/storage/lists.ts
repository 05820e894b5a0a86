import * as v from 'valibot';
import type { Schema } from '../formats/schema.ts';
import type { Format } from './record-format.ts';
import type { Store } from './store.ts';

export const idOf = (item: unknown) => (item as { id?: unknown } | null)?.id;

export const without = (items: unknown[], id: string) => items.filter((item) => idOf(item) !== id);

/** The items of a list that can be read, with the schema's defaults for what they lack. The others are set aside. */
export function validItems<T>(store: Store, format: Format<unknown[]>, schema: Schema<T>): T[] {
  const list = store.record(format);
  const isValid = (item: unknown) => v.safeParse(schema, item).success;
  const valid = list.data
    .map((item) => v.safeParse(schema, item))
    .flatMap((read) => (read.success ? [read.output] : []));
  if (valid.length < list.data.length) {
    void list.change((items, setAside) => {
      for (const item of items) if (!isValid(item)) setAside.push(item);
      return items.filter(isValid);
    });
    store.report('setAside');
  }
  return valid;
}

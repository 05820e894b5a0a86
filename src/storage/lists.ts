import * as v from 'valibot';
import type { Schema } from '../formats/schema.ts';
import type { Format } from './formats.ts';
import type { Store } from './store.ts';

export const idOf = (item: unknown) => (item as { id?: unknown } | null)?.id;

export const without = (items: unknown[], id: string) => items.filter((item) => idOf(item) !== id);

/** The items of a list that can be read, with the schema's defaults for what they lack. The others are set aside. */
export function soundItems<T>(store: Store, format: Format<unknown[]>, schema: Schema<T>): T[] {
  const list = store.record(format);
  const isSound = (item: unknown) => v.safeParse(schema, item).success;
  const sound = list.data
    .map((item) => v.safeParse(schema, item))
    .flatMap((read) => (read.success ? [read.output] : []));
  if (sound.length < list.data.length) {
    void list.change((items, setAside) => {
      for (const item of items) if (!isSound(item)) setAside.push(item);
      return items.filter(isSound);
    });
    store.report('setAside');
  }
  return sound;
}

import * as v from 'valibot';
import type { Format, Store } from './store.ts';

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join('-');

/** The items of a list that can be read, with the schema's defaults for what they lack. The others are set aside. */
export function soundItems<T>(store: Store, format: Format<unknown[]>, schema: v.GenericSchema<unknown, T>): T[] {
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
    store.reportTrouble();
  }
  return sound;
}

// What keeps the objects that are read on every tick quick to read in V8.
import type { Point } from './geometry.ts';

/**
 * A copy with the same hidden class as any other object of these keys. Each result of `{ ...some, more }` has a class
 * of its own, and code that reads many classes is several times slower.
 */
export const withSharedShape = <T extends object>(record: T): T => Object.assign({}, record);

/**
 * The one way to move a tank or a bullet. Arithmetic can give a whole number stored as a float, and after one of those
 * every tank's position would be kept as a boxed float.
 */
export function moveTo(thing: Point, x: number, y: number): void {
  thing.x = x | 0;
  thing.y = y | 0;
}

/**
 * A copy with the same hidden class as any other object of these keys. V8 gives each result of `{ ...some, more }` a
 * class of its own, and code that reads many classes is several times slower. For objects that are read every tick.
 */
export const withSharedShape = <T extends object>(record: T): T => Object.assign({}, record);

/** Firing has stopped once there has been no press for this long. */
export const BURST_GAP_MS = 600;
/** Someone who fired this recently may fire again before they have seen that the battle is gone. */
export const STILL_FIGHTING_MS = 1500;

export type BurstGuard = ReturnType<typeof createBurstGuard>;

/**
 * Tells presses meant for a battle that has just gone from presses meant for the menu in its place.
 * A `source` is a key or a pad's button that works a tank. Times are in milliseconds.
 */
export function createBurstGuard() {
  const burst = new Map<string, { held: boolean; at: number }>();
  let arrivedAt = -Infinity;

  const pressInBattle = (source: string, now: number) => void burst.set(source, { held: true, at: now });

  return {
    pressInBattle,
    /** Whether this press in a menu only carries on from the battle. If so, it prolongs the burst. */
    continuesBurst(source: string, now: number): boolean {
      const last = burst.get(source);
      const surprised = now - arrivedAt < BURST_GAP_MS && [...burst.values()].some(({ held }) => held);
      const continues = surprised || (last !== undefined && now - last.at < BURST_GAP_MS);
      if (continues) pressInBattle(source, now);
      else burst.delete(source);
      return continues;
    },
    release(source: string, now: number): void {
      if (burst.get(source)?.held) burst.set(source, { held: false, at: now });
    },
    /** For when releases may go unheard. */
    releaseAll(): void {
      for (const press of burst.values()) press.held = false;
    },
    /** The battle has given way to a menu. */
    interrupt(now: number): void {
      arrivedAt = now;
      for (const press of burst.values()) if (now - press.at < STILL_FIGHTING_MS) press.at = now;
    },
  };
}

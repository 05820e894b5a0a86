import { useLayoutEffect, useState } from 'preact/hooks';
import type { GameEvent } from '../../game/events.ts';
import type { Match } from '../../play/match.ts';
import type { App } from '../app/app.ts';
import { useLatest } from '../app/hooks.ts';

/** Its values seldom change without an event, so the HUD hears of only one quiet tick in this many. */
export const QUIET_TICKS = 6;

export type TickListener = (events: readonly GameEvent[]) => void;

/** What a part of the battle screen needs to follow the battle without the rest being rendered again. */
export interface HudProps {
  app: App;
  match: Match;
  listeners: Set<TickListener>;
}

export function useTicks({ listeners }: HudProps, listener: TickListener): void {
  const latest = useLatest(listener);
  useLayoutEffect(() => {
    const listen: TickListener = (events) => latest.current(events);
    listeners.add(listen);
    return () => void listeners.delete(listen);
  }, [listeners]);
}

/** A value that the HUD shows. The component renders only when it changes. */
export function useHudValue<Value extends number | string | boolean>(props: HudProps, read: () => Value): Value {
  const shown = read();
  const [, setRenders] = useState(0);
  useTicks(props, () => read() !== shown && setRenders((renders) => renders + 1));
  return shown;
}

import { createBattle } from '../../../src/game/battle.ts';
import { checksum } from '../../../src/game/checksum.ts';
import type { GameEvent } from '../../../src/game/events.ts';
import { tankOf } from '../../../src/game/queries.ts';
import type { State } from '../../../src/game/state.ts';
import { step } from '../../../src/game/step.ts';
import { createEchoFilter } from '../../../src/online/event-dedup.ts';
import type { OnlineMatch } from '../../../src/online/online-match.ts';
import type { Player } from './player.ts';

const placeOf = (state: State, seat: number) => {
  const tank = tankOf(state, seat);
  return tank && `${tank.x},${tank.y},${tank.facing}`;
};

/** Notes what a player is shown and hears in one battle, to compare with what really happened. */
export function watch(player: Player) {
  const shown = new Map<number, string | undefined>();
  const heard: { tick: number; event: GameEvent }[] = [];
  player.onTick = ({ state, seat }, events) => {
    shown.set(state.tick, placeOf(state, seat!));
    heard.push(...events.map((event) => ({ tick: state.tick, event })));
  };

  return () => {
    const { seat } = player.session.match!;
    const happened: GameEvent[] = [];
    /** Twin shots that rebound strike one place within moments, which a room plays once. */
    const distinct: GameEvent[] = [];
    const dropEchoes = createEchoFilter();
    let [compared, exact] = [0, 0];
    rerun(player.session.match!, (state, events) => {
      happened.push(...events);
      distinct.push(...dropEchoes(events, state.tick));
      // A destroyed tank has no place to predict.
      if (!shown.has(state.tick) || !tankOf(state, seat!)) return;
      compared += 1;
      if (shown.get(state.tick) === placeOf(state, seat!)) exact += 1;
    });
    return { compared, exact, heard, happened, distinct };
  };
}

/** Plays the confirmed inputs from the start, and returns the checksum that they lead to. */
export function rerun({ confirmed, recording }: OnlineMatch, onTick = (_state: State, _events: GameEvent[]) => {}) {
  const tracks = recording!.runs.map((runs) =>
    runs.flatMap((input, at) => (at % 2 ? [] : Array(runs[at + 1]).fill(input))),
  );
  const state = createBattle(confirmed.setup);
  while (state.tick < confirmed.tick) {
    const inputs = tracks.map((track) => track[state.tick]);
    onTick(state, step(state, inputs));
  }
  return checksum(state);
}

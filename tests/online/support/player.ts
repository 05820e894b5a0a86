import { WebSocket } from 'ws';
import { botInput, createBot, type Bot } from '../../../src/bot/bot.ts';
import type { GameEvent } from '../../../src/game/events.ts';
import { NO_INPUT, type Input } from '../../../src/game/input.ts';
import { isOver } from '../../../src/game/outcome.ts';
import type { OnlineMatch } from '../../../src/online/online-match.ts';
import { openSession, type Session } from '../../../src/online/session.ts';
import { newKey } from '../../../src/online/player-keys.ts';
import { createClock, ticksDue } from '../../../src/play/clock.ts';

/** Node 20 has no WebSocket. Unlike a browser's, this one throws an error that nobody listens for. */
class QuietWebSocket extends WebSocket {
  constructor(address: string) {
    super(address);
    this.on('error', () => {});
  }
}
Object.assign(globalThis, { WebSocket: QuietWebSocket });

export const BOT_NAMES = ['A', 'B', 'C', 'D', 'E', 'F', 'G'];

export const joinRequest = (key = newKey(), name = '') =>
  ({ key, profile: { name, colour: 0, hull: 'ranger' }, nameStem: 'Player' }) as const;

export interface Player {
  key: string;
  /** How often they were told that a choice did not get through. */
  unsent: number;
  session: Session;
  /** What the thumbs do at each tick. */
  drive(match: OnlineMatch): Input;
  onTick?(match: OnlineMatch, events: GameEvent[]): void;
  /** Call for each frame of the display. */
  frame(): void;
}

/** The game's own client, without its screens. With a key, it comes back as after a reload. */
export function createPlayer(server: string, code: string | null, { key = '', name = '' } = {}): Player {
  const request = joinRequest(key || newKey(), name);
  const session = openSession({ server, code, returning: key !== '', request: () => request }, () => player.unsent++);
  const clock = createClock();
  const player: Player = {
    key: request.key,
    unsent: 0,
    session,
    drive: () => NO_INPUT,
    frame() {
      const { match } = session;
      if (!match) return;
      for (let due = ticksDue(clock, performance.now(), match.speed()); due > 0 && !isOver(match.state); due--) {
        const events = match.tick([player.drive(match)]);
        player.onTick?.(match, events);
      }
    },
  };
  return player;
}

/** Plays from what the screen shows, as a person does. */
export function skilfully(): Player['drive'] {
  const bots = new WeakMap<OnlineMatch, Bot>();
  return (match) => {
    if (!bots.has(match)) bots.set(match, createBot(match.seat!, 'veteran', 1));
    return botInput(bots.get(match)!, match.state);
  };
}

export const start = ({ session }: Player) => session.send({ type: 'start', botNames: BOT_NAMES });
export const namesSeenBy = ({ session }: Player) => session.lobby!.players.map(({ name }) => name);

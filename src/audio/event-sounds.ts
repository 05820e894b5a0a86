import type { GameEvent, Obstacle } from '../game/events.ts';
import type { State } from '../game/state.ts';
import type { Sound } from './sounds.ts';

/** The volume of what others do, against 1 for the player's own deeds. */
const DISTANT = 0.45;

const IMPACTS: Record<Obstacle, Sound> = {
  brick: 'brick',
  tree: 'brick',
  barrel: 'steel',
  steel: 'steel',
  edge: 'thud',
  base: 'thud',
  guard: 'thud',
  bullet: 'cancel',
  shield: 'glance',
};

/** What the people in `localSeats` hear of an event, and how loud. */
export function soundOf(
  event: GameEvent,
  state: State,
  localSeats: readonly number[],
): [sound: Sound, volume: number] | null {
  const isLocal = (seat: number) => localSeats.includes(seat);
  const volumeFor = (...seats: number[]) => (seats.some(isLocal) ? 1 : DISTANT);

  switch (event.type) {
    case 'upgradeFired':
    case 'tankAppearing':
    case 'hazardPlaced':
      return null;
    case 'actionBegun':
      return event.action === 'aim' ? ['windUp', 1] : null;
    case 'blast':
      return ['enemyDestroyed', 1];
    case 'fired':
      return [isLocal(event.seat) ? 'shot' : 'enemyShot', 1];
    case 'bulletStopped':
      if (event.by === 'edge' && !isLocal(event.seat)) return null;
      // These two name only one of the sides that met, and the other may be the player's.
      return [IMPACTS[event.by], event.by === 'bullet' || event.by === 'shield' ? 1 : volumeFor(event.seat)];
    case 'tankHit':
      return [event.effect === 'glanced' ? 'glance' : 'hit', volumeFor(event.seat, event.by)];
    case 'tankDestroyed':
      return isLocal(event.seat) ? ['playerDestroyed', 1] : ['enemyDestroyed', volumeFor(event.by)];
    case 'crateLanded':
      return ['pickUpDropped', 1];
    case 'crateTaken':
      return ['pickUpTaken', volumeFor(event.seat)];
    case 'pickUpDropped':
      return [event.type, 1];
    case 'pickUpTaken':
    case 'extraLife':
      return [event.type, volumeFor(event.seat)];
    case 'wallAttacked':
      return ['alarm', 1];
    case 'baseHit':
      return [event.hitsLeft > 0 ? 'baseHit' : 'baseDestroyed', 1];
    case 'battleDecided': {
      // An Arena match is always won, though perhaps by somebody else.
      const beaten = !state.rules.hasBase && !state.outcome?.winners.some(isLocal);
      return [beaten ? 'lost' : event.result, 1];
    }
  }
}

import { bossOf } from '../game/bosses/bosses.ts';
import type { GameEvent } from '../game/events.ts';
import type { Point } from '../game/geometry.ts';
import type { State } from '../game/state.ts';
import { CELL, TICKS_PER_SECOND } from '../game/units.ts';
import { ambientCues } from './ambient.ts';
import { soundsOf } from './event-sounds.ts';
import { ROLES, SOUNDS, type Sound } from './sounds/catalogue.ts';
import type { Cue, Voices } from './voices.ts';

/** Who is listening, and how they see the field. */
export interface Listener {
  /** The seats of the people at this device. */
  seats: readonly number[];
  /** The field is shown a quarter turn clockwise, so its top is on the right. */
  turned?: boolean;
}

/** The volume of what others do, against 1 for the player's own deeds. */
const DISTANT = 0.45;
/** Short of one side alone, which tires the ear on headphones. */
const WIDEST_PAN = 0.75;
/** The semitones that each kill of a combo lies above the first. */
const COMBO_SCALE = [0, 2, 4, 7, 9, 12, 14, 16];
/** Where the rules count no combos, the ear still likes them. */
const COMBO_TICKS = 3 * TICKS_PER_SECOND;

function panOf({ x, y }: Point, { field }: State, turned = false): number {
  const across = turned ? 1 - y / (field.rows * CELL) : x / (field.columns * CELL);
  return WIDEST_PAN * (2 * across - 1);
}

/** Whether it is somebody else's affair. */
function isDistant(event: GameEvent, seats: readonly number[]): boolean {
  switch (event.type) {
    case 'fired':
      // Enemies' guns are soft already.
      return event.seat >= 0 && !seats.includes(event.seat);
    case 'bulletStopped':
      // These two name only one of the sides that met, and the other may be the player's.
      return event.by !== 'bullet' && event.by !== 'shield' && !seats.includes(event.seat);
    case 'tankHit':
    case 'tankDestroyed':
      return !seats.includes(event.seat) && !seats.includes(event.by);
    case 'dashed':
    case 'dashEnded':
    case 'dashCrushed':
    case 'upgradeFired':
    case 'scrapTaken':
    case 'crateTaken':
    case 'pickUpTaken':
    case 'extraLife':
      return !seats.includes(event.seat);
    default:
      return false;
  }
}

/** Turns each tick of a battle into cues, placed and pitched. It reads no clock, so a recording sounds as play did. */
export function createDirector(voices: Voices) {
  let combo = { kills: 0, tick: -Infinity };
  let wasEntering = false;
  let cueCount = 0;

  function comboRate({ tick, rules }: State): number {
    const goesOn = tick >= combo.tick && tick < combo.tick + (rules.comboTicks || COMBO_TICKS);
    combo = { kills: goesOn ? Math.min(combo.kills + 1, COMBO_SCALE.length) : 1, tick };
    return 2 ** (COMBO_SCALE[combo.kills - 1]! / 12);
  }

  function rateOf(sound: Sound, state: State): number {
    if (sound === 'combo') return comboRate(state);
    // Steps of the golden ratio never fall into a pattern.
    return ROLES[SOUNDS[sound].role].varies ? 0.96 + 0.08 * ((++cueCount * 0.618034) % 1) : 1;
  }

  return (state: State, events: readonly GameEvent[], { seats, turned }: Listener, now: number): void => {
    const cues: Cue[] = [];
    function add(sound: Sound, place?: Point, distant = false, tankId?: number) {
      const volume = distant && SOUNDS[sound].role !== 'warning' ? DISTANT : 1;
      cues.push({ sound, volume, pan: place && panOf(place, state, turned), rate: rateOf(sound, state), tankId });
    }

    const isEntering = bossOf(state)?.action === 'enter';
    if (isEntering && !wasEntering) add('entrance');
    wasEntering = isEntering;

    for (const event of events) {
      // A fuse or a sniper's line ends with its tank.
      if (event.type === 'tankDestroyed') voices.cut(({ tankId }) => tankId === event.tankId, now);
      const tankId = event.type === 'actionBegun' && event.action !== 'dying' ? event.tankId : undefined;
      for (const sound of soundsOf(event, state, seats)) {
        add(sound, 'x' in event ? event : undefined, isDistant(event, seats), tankId);
      }
    }
    for (const { sound, place } of ambientCues(state)) add(sound, place);

    // Warnings go first, to lower what starts with them. Of two alike the later is heard: a combo's higher note.
    const rank = ({ sound }: Cue) => Number(SOUNDS[sound].role !== 'warning');
    for (const cue of cues.reverse().sort((a, b) => rank(a) - rank(b))) voices.play(cue, now);
  };
}

// Films a battle through the real `step` and renderer, and lays chosen frames side by side.
import { botInput, createBot } from '../../src/bot/bot.ts';
import { restoreBattle } from '../../src/game/battle.ts';
import { bossOf, type Boss } from '../../src/game/bosses/bosses.ts';
import type { GameEvent } from '../../src/game/events.ts';
import { DOWN, LEFT, RIGHT, UP } from '../../src/game/geometry.ts';
import { FIRE, makeInput, NO_INPUT } from '../../src/game/input.ts';
import { isEnemy } from '../../src/game/queries.ts';
import type { Snapshot, State } from '../../src/game/state.ts';
import { step } from '../../src/game/step.ts';
import { createRenderer } from '../../src/render/renderer.ts';

/** A tank is 24 CSS pixels, on a phone's screen of twice that density. */
const CELL = 12;
const DENSITY = 2;
const LONGEST_WAIT = 6000;

/** Plays until `until` is so, then `after` ticks more, and takes a frame. */
export interface Shot {
  /** An enemy's action, or an event's type. */
  until?: string;
  after?: number;
  /** What the player holds meanwhile. */
  keys?: keyof typeof KEYS | 'bot';
  /** First leaves the boss with this many hits and no turrets, to skip the part of the fight between. */
  bossHits?: number;
}

export interface Strip {
  state: Snapshot;
  chapter: number;
  shots: Shot[];
}

const KEYS = { up: makeInput(UP), right: makeInput(RIGHT), down: makeInput(DOWN), left: makeInput(LEFT), fire: FIRE };

function weaken(state: State, boss: Boss, hitsLeft: number): void {
  boss.hitsLeft = hitsLeft;
  for (const tank of state.tanks) if (tank.kind === 'turret') tank.kind = 'plating';
}

async function film({ state: snapshot, chapter, shots }: Strip): Promise<void> {
  const state = restoreBattle(snapshot);
  const bot = createBot(0, 'regular', 1);
  const canvas = document.createElement('canvas');
  const renderer = createRenderer(canvas);
  renderer.show(state, { localSeats: [0], chapter, reducedMotion: false });
  const { width } = renderer.fit(state.field.columns * CELL, state.field.rows * CELL, DENSITY);
  const strip = document.body.appendChild(Object.assign(document.createElement('div'), { id: 'strip' }));
  strip.style.cssText = `display:inline-grid;grid-template-columns:repeat(4,${width}px);gap:4px;background:#000`;

  function tick(keys: Shot['keys']): GameEvent[] {
    // A partner fires one shot at the start.
    const events = step(state, [
      keys === 'bot' ? botInput(bot, state) : keys ? KEYS[keys] : NO_INPUT,
      state.tick === 0 ? FIRE : NO_INPUT,
    ]);
    renderer.onTick(state, events);
    return events;
  }

  for (const { until, after = 0, keys, bossHits } of shots) {
    if (bossHits !== undefined) weaken(state, bossOf(state)!, bossHits);
    for (let waited = 0; until; waited++) {
      if (waited > LONGEST_WAIT) throw new Error(`It never came: ${until}`);
      const hasHappened = tick(keys).some(({ type }) => type === until);
      if (hasHappened || state.tanks.some((tank) => isEnemy(tank) && tank.action === until)) break;
    }
    for (let ticks = 0; ticks < after; ticks++) tick(keys);
    renderer.draw(1);
    await strip.appendChild(Object.assign(new Image(width), { src: canvas.toDataURL() })).decode();
  }
}

export type Film = typeof film;
Object.assign(window, { film });

import { centreOf, distance, isInCircle, nearestTo, type Point } from '../../game/geometry.ts';
import { TOUCH, type Lead, type Task } from '../../game/objectives/objective.ts';
import { leadsOf, taskOf } from '../../game/objectives/objectives.ts';
import { RELAY } from '../../game/objectives/places.ts';
import { CAGE, isStalled } from '../../game/objectives/travellers.ts';
import { CELL, PIXEL } from '../../game/units.ts';
import { drawDizzyStars, drawShockWave } from '../art/hazards.ts';
import * as art from '../art/objectives.ts';
import { blit, loop, pixels, type Overlay } from '../blit.ts';
import { INK } from '../palette.ts';
import { between } from '../view.ts';
import { blitTurned, createParticles, createRings, rotating, shownAt, strokePath, turnsTowards } from './drawing.ts';

const POINTER_GAP = 16 * PIXEL;
const HELD_TICKS: Partial<Record<Task, number>> = { relay: RELAY.ticks, cage: CAGE.ticks };

/** A run's objective: the thing itself, the ring to be in, a pin over it, and a pointer to it from the player's tank. */
export const missionOverlay: Overlay = (gfx) => {
  const { ctx, scene, atlas } = gfx;
  const relay = atlas.animation(12, 8, art.drawRelay);
  const crate = atlas.sheet(9, 1, art.drawSupplyCrate);
  const carried = atlas.sheet(7, 1, (pen) => (pen.scale(0.7, 0.7), art.drawSupplyCrate(pen)));
  const courier = atlas.directional(10, 1, art.drawCourier);
  const captive = atlas.directional(10, 1, art.drawCaptive);
  const cage = atlas.sheet(10, 1, art.drawCage);
  const pin = atlas.sheet(7, 1, art.drawPin);
  const stars = atlas.animation(13, 8, drawDizzyStars);
  const burst = atlas.animation(26, 10, (pen, time) => (pen.scale(0.6, 0.6), drawShockWave(pen, art.MISSION, time)));
  const pointer = rotating(gfx, 6, (pen) => art.drawPointer(pen, art.MISSION));
  const rings = createRings(gfx, art.MISSION, 1.1, INK, 3);
  const discs = createRings(gfx, art.MISSION, 1.1, INK, 3, `${art.MISSION}38`);
  const particles = createParticles(gfx);
  let before: Point = centreOf(scene.state.objective!);
  let now = before;

  /** It glides between ticks, but not when it moves on to a new site. */
  function shownObjective(): Point {
    const share = distance(before, now) > CELL ? 1 : gfx.time - scene.clock;
    return { x: between(before.x, now.x, share), y: between(before.y, now.y, share) };
  }

  function shownLead(lead: Lead): Point {
    const actor = scene.actors.find(({ tank }) => tank.id === lead.tankId);
    if (actor) return shownAt(actor);
    return distance(lead, scene.state.objective!) === 0 ? shownObjective() : centreOf(lead);
  }

  function drawRing(at: Point, reach: number, task: Task): void {
    if (task === 'factory') blit(gfx, rings(reach), 0, at.x, at.y, 0.45);
    else blit(gfx, discs(reach), 0, at.x, at.y);
    const held = scene.state.objective!.ticks / (HELD_TICKS[task] ?? Infinity);
    if (held === 0) return;
    art.traceProgress(ctx, pixels(gfx, at.x), pixels(gfx, at.y), pixels(gfx, reach), held);
    strokePath(gfx, art.MISSION, 2.6);
  }

  function drawThing(task: Task): void {
    const objective = scene.state.objective!;
    const { x, y } = shownObjective();
    if (task === 'relay') blit(gfx, relay, loop(gfx, relay, 6), x, y);
    else if (task === 'crate') blit(gfx, crate, 0, x, y);
    else if (task === 'courier') blit(gfx, courier, objective.facing, x, y);
    else if (scene.state.rules.goal === 'captive') blit(gfx, captive, objective.facing, x, y);
    if (task === 'jailers' || task === 'cage') blit(gfx, cage, 0, x, y);
    if (task === 'courier' && isStalled(objective)) blit(gfx, stars, loop(gfx, stars, 3), x, y - 4 * PIXEL);
  }

  return {
    onTick() {
      [before, now] = [now, centreOf(scene.state.objective!)];
    },
    onEvent(event) {
      if (event.type === 'objectiveAdvanced' && event.step === 'done') particles.add(burst, event, 30);
    },
    ground() {
      const task = taskOf(scene.state);
      const leads = leadsOf(scene.state);
      for (const lead of leads)
        if (lead.reach > TOUCH && task !== 'jailers') drawRing(shownLead(lead), lead.reach, task);
    },
    marks() {
      if (!scene.state.outcome || scene.state.rules.goal === 'captive') drawThing(taskOf(scene.state));
      particles.draw();
    },
    top() {
      const places = leadsOf(scene.state).map((lead) => ({ ...shownLead(lead), reach: lead.reach }));
      const bob = scene.options.reducedMotion ? 0 : 1.5 * PIXEL * Math.sin(gfx.time / 8);
      for (const { x, y } of places) blit(gfx, pin, 0, x, Math.max(y - 15 * PIXEL, 6 * PIXEL) + bob);
      for (const actor of scene.actors) {
        const from = shownAt(actor);
        const to = actor.own && nearestTo(from, places);
        if (!to || isInCircle(from, to, Math.max(Math.min(to.reach, 4 * CELL), 3 * CELL))) continue;
        const share = POINTER_GAP / Math.hypot(to.x - from.x, to.y - from.y);
        blitTurned(
          gfx,
          pointer,
          { x: between(from.x, to.x, share), y: between(from.y, to.y, share) },
          turnsTowards(from, to),
        );
      }
    },
    worn({ tank, shownX, shownY }) {
      if (tank.seat === scene.state.objective!.carrier) blit(gfx, carried, 0, shownX + 6 * PIXEL, shownY - 7 * PIXEL);
    },
  };
};

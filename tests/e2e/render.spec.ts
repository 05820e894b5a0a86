import { expect, test, type Page } from '@playwright/test';
import { RIGHT } from '../../src/game/geometry.ts';
import { FIRE, makeInput } from '../../src/game/input.ts';
import { BOSS_KINDS } from '../../src/game/kinds.ts';
import { enemy, give, scene } from '../game/scene.ts';
import { bundle } from '../render/bundle.ts';
import type { Lab } from '../render/page.ts';

// These test the renderer's pixels on their own, without the screens around it.

declare const lab: Lab;

test.describe.configure({ mode: 'default' });

let script: string;
let page: Page;

// A window costs more than most of these tests, so they share one, and each gets a new document in it.
test.beforeAll(async ({ browser }) => {
  script = await bundle(new URL('../render/page.ts', import.meta.url));
  page = await browser.newPage();
});
test.afterAll(() => page.close());

test.beforeEach(async () => {
  await page.goto('about:blank');
  await page.addScriptTag({ content: script });
});

const MIXED = `
  .%~-T#..
  >#@##@#.
  .#-~%~~.
  ...#H%..
`;

for (const cell of [11, 30]) {
  test(`patched terrain is the same as terrain painted afresh, with ${cell} px cells`, async () => {
    const state = scene(MIXED, { seats: [{ stars: 3 }] });
    const fortified = scene(MIXED);
    give(fortified, 'shovel');

    const result = await page.evaluate(
      ([state, fortified, cell, dig]) => {
        const original = lab.copyState(state);
        const { canvas, renderer, run } = lab.open(state, cell, true);
        const start = lab.pixelsOf(canvas);
        function compareWithFresh() {
          renderer.draw(1);
          const patched = lab.pixelsOf(canvas);
          renderer.restore();
          return {
            wrong: lab.differences(patched, lab.pixelsOf(canvas)),
            changed: lab.differences(patched, start) > 0,
          };
        }

        run(150, dig);
        const dug = compareWithFresh();
        renderer.onTick(fortified, []);
        const builtOver = compareWithFresh();
        renderer.onTick(original, []);
        return [dug, builtOver, compareWithFresh()];
      },
      [state, fortified, cell, makeInput(RIGHT, true)] as const,
    );
    expect(result.map(({ wrong }) => wrong)).toEqual([0, 0, 0]);
    expect(result.slice(0, 2).map(({ changed }) => changed)).toEqual([true, true]);
  });
}

test('a picture stands still between ticks, and returns by itself after a lost context', async () => {
  const result = await page.evaluate(
    ([state, fire]) => {
      const { canvas, renderer, run } = lab.open(state);
      run(6, fire);
      const before = lab.pixelsOf(canvas);
      const changes = () => lab.differences(before, lab.pixelsOf(canvas));
      renderer.draw(1);
      const redrawn = changes();
      canvas.getContext('2d')!.reset();
      const lost = changes() > 0;
      canvas.dispatchEvent(new Event('contextrestored'));
      return { redrawn, lost, restored: changes() };
    },
    [scene(MIXED), FIRE] as const,
  );
  expect(result).toEqual({ redrawn: 0, lost: true, restored: 0 });
});

test('a bullet shows through an explosion and above the forest', async () => {
  const centres = await page.evaluate(
    ([state, fire]) => {
      const { canvas, renderer, run } = lab.open(state, 32);
      run(10, fire);
      const [{ x, y }] = state.bullets;
      renderer.onTick(state, [{ type: 'baseHit', tankId: 0, hitsLeft: 1, x, y }]);
      for (let tick = 0; tick < 20; tick++) renderer.onTick(state, []);
      const centre = () => (renderer.draw(1), [...lab.pixelsOf(canvas, x, y, 1, 1)]);
      const withBullet = centre();
      state.bullets = [];
      return [withBullet, centre()];
    },
    [scene('...... >%%%.. ......'), FIRE] as const,
  );
  expect(centres[0]).toEqual([255, 255, 255, 255]);
  expect(centres[1]).not.toEqual(centres[0]);
});

test('the player’s tank shows through an explosion, and an enemy does not', async () => {
  const covered = await page.evaluate((state) => {
    const { canvas, renderer } = lab.open(state, 32, true);
    const centres = state.tanks.map(({ x, y }) => ({ x: x + 32, y: y + 32 }));
    const hulls = () => (renderer.draw(1), centres.map(({ x, y }) => lab.pixelsOf(canvas, x - 16, y - 16, 32, 32)));
    const before = hulls();
    renderer.onTick(
      state,
      centres.map((at) => ({ type: 'baseHit', tankId: 0, hitsLeft: 1, ...at })),
    );
    for (let tick = 0; tick < 6; tick++) renderer.onTick(state, []);
    return Object.fromEntries(hulls().map((hull, at) => [state.tanks[at].kind, lab.differences(hull, before[at]) > 0]));
  }, scene('....... .^..b.. ......H'));
  expect(covered).toEqual({ player: false, basic: true });
});

test('a run’s tall field in a wide box is the picture of that field built on its side', async () => {
  const [tall, onItsSide] = [scene('.#T ~.% .^- @H*'), scene('@.~. H>.# *-%T')];
  tall.setup.run = onItsSide.setup.run = { battle: 1, scenery: 0, figures: {} };
  const result = await page.evaluate(
    ([tall, onItsSide]) => {
      const { canvas, renderer } = lab.open(tall, 16, true);
      const upright = lab.pixelsOf(canvas);
      const wide = lab.open(onItsSide, 16, true).canvas;
      const fitTo = (width, height, picture) => {
        renderer.fit(width, height, 1);
        return { turned: renderer.turned, wrong: lab.differences(picture, lab.pixelsOf(canvas)) };
      };
      return [fitTo(wide.width, wide.height, lab.pixelsOf(wide)), fitTo(wide.height, wide.width, upright)];
    },
    [tall, onItsSide],
  );
  expect(result).toEqual([
    { turned: true, wrong: 0 },
    { turned: false, wrong: 0 },
  ]);
});

test('a wreck stays, through a lost context and a turn of the screen', async () => {
  const [tall, onItsSide] = [scene('... ... ... ^H.'), scene('>... H... ....')];
  tall.setup.run = onItsSide.setup.run = { battle: 1, scenery: 0, figures: {} };
  const result = await page.evaluate(
    ([tall, onItsSide]) => {
      function afterKill(state, where) {
        const { canvas, renderer } = lab.open(state, 16, true);
        const clean = lab.pixelsOf(canvas);
        renderer.onTick(state, [{ type: 'tankDestroyed', kind: 'armour', seat: -1, by: -1, points: 0, ...where }]);
        for (let tick = 0; tick < 600; tick++) renderer.onTick(state, []);
        renderer.draw(1);
        return { canvas, renderer, clean, marked: lab.pixelsOf(canvas) };
      }
      const { canvas, renderer, clean, marked } = afterKill(tall, { x: 96, y: 64, facing: 0 });
      const wide = afterKill(onItsSide, { x: 192, y: 96, facing: 1 });
      const wrongIn = ({ width, height }, picture) => {
        renderer.fit(width, height, 1);
        return lab.differences(picture, lab.pixelsOf(canvas));
      };
      const upright = { width: canvas.width, height: canvas.height };
      renderer.restore();
      return {
        stays: lab.differences(clean, marked) > 32 * 32,
        wrong: [wrongIn(upright, marked), wrongIn(wide.canvas, wide.marked), wrongIn(upright, marked)],
      };
    },
    [tall, onItsSide],
  );
  expect(result).toEqual({ stays: true, wrong: [0, 0, 0] });
});

test('weather drifts, but not with reduced motion', async () => {
  const moves = await page.evaluate(
    (state) =>
      [false, true].map((reducedMotion) => {
        const { canvas, renderer } = lab.open(state, 16, reducedMotion);
        const openGround = () => (renderer.draw(1), lab.pixelsOf(canvas, 0, 0, canvas.width, 96));
        const before = openGround();
        for (let tick = 0; tick < 30; tick++) renderer.onTick(state, []);
        return lab.differences(before, openGround()) > 0;
      }),
    scene('..... ..... ..... ..... ^.H..'),
  );
  expect(moves).toEqual([true, false]);
});

test('each hit on armour, each star and a carried pick-up change the picture', async () => {
  const state = scene('>.a');
  const { id } = enemy(state);
  const looks = await page.evaluate(
    async ([state, id]) => {
      const { canvas, renderer } = lab.open(state, 16, true);
      const armour = state.tanks.find((tank) => tank.id === id)!;
      const seen: string[] = [];
      function look(change: object, thing: object) {
        Object.assign(thing, change);
        renderer.onTick(lab.copyState(state), []);
        renderer.draw(1);
        seen.push(canvas.toDataURL());
      }

      Object.assign(state, { enemiesArrived: 4, frozen: 0 });
      renderer.onTick(lab.copyState(state), []);
      await new Promise(requestAnimationFrame);
      for (const hitsLeft of [4, 3, 2, 1]) look({ hitsLeft }, armour);
      for (const stars of [1, 2, 3]) look({ stars }, state.seats[0]);
      look({ carriesPickUp: true }, armour);
      return new Set(seen).size;
    },
    [state, id] as const,
  );
  expect(looks).toBe(8);
});

test('a base looks whole with more hits than its rules give, as when a bunker’s owner has left a room', async () => {
  const changes = await page.evaluate((state) => {
    const { canvas, renderer } = lab.open(state, 16, true);
    const whole = lab.pixelsOf(canvas);
    return [2, -1].map((extra) => {
      state.baseHitsLeft = state.rules.baseHits + extra;
      renderer.draw(1);
      return lab.differences(whole, lab.pixelsOf(canvas)) > 0;
    });
  }, scene('>.H'));
  expect(changes).toEqual([false, true]);
});

test('no two kinds of tank have the same silhouette', async () => {
  const alike = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 80, height: 80 });
    const silhouettes = lab.TANK_KINDS.map((kind) => {
      lab.paintTank(canvas, kind);
      return lab.pixelsOf(canvas).map((value, at) => +(at % 4 === 3 && value > 240));
    });
    return lab.TANK_KINDS.flatMap((kind, a) =>
      lab.TANK_KINDS.filter((_, b) => b < a && lab.differences(silhouettes[a], silhouettes[b]) <= 100).map(
        (other) => `${kind} and ${other}`,
      ),
    );
  });
  expect(alike).toEqual([]);
});

const BOSS_FIELD = '......... ......... ......... .#..*..#. ......... ...^..... H........';

test('each boss is drawn through all its phases and its death, and every shot shows above it all', async () => {
  const fights = await page.evaluate(
    (states) =>
      states.map((state) => {
        const { canvas, run } = lab.open(state);
        const boss = lab.bossOf(state)!;
        const tally = { shots: 0, covered: 0 };
        for (let tick = 1; lab.bossOf(state); tick += 5) {
          // Its turrets fall, and then it bleeds.
          if (tick > 500) for (const tank of state.tanks) if (tank.kind === 'turret') tank.kind = 'plating';
          if (tick > 500 && tick % 100 === 1 && boss.hitsLeft > 0) boss.hitsLeft -= 1;
          run(5);
          const flying = state.bullets.filter(({ burst }) => burst === 0);
          const shake = canvas.getContext('2d')!.getTransform();
          for (const { x, y } of flying) {
            const isAlone = flying.filter((other) => Math.hypot(other.x - x, other.y - y) < 48).length === 1;
            const [red, green, blue, alpha] = lab.pixelsOf(
              canvas,
              Math.round(x / 2) + shake.e,
              Math.round(y / 2) + shake.f,
              1,
              1,
            );
            if (!isAlone || alpha === 0) continue;
            tally.shots += 1;
            if (red < 240 || blue < 200 || green < 90) tally.covered += 1;
          }
        }
        run(60);
        return { kind: boss.kind, fired: tally.shots > 0, covered: tally.covered };
      }),
    BOSS_KINDS.map((boss) => scene(BOSS_FIELD, { level: { boss }, seats: [{ lives: 99 }] })),
  );
  expect(fights).toEqual(BOSS_KINDS.map((kind) => ({ kind, fired: true, covered: 0 })));
});

test('a boss’s wreck is still there when the picture is made anew', async () => {
  const differences = await page.evaluate(
    (state) => {
      const { canvas, renderer, run } = lab.open(state, 16, true);
      while (lab.bossOf(state)?.action !== 'enter') run(1);
      lab.bossOf(state)!.hitsLeft = 0;
      while (lab.bossOf(state)) run(1);
      run(60);
      const before = lab.pixelsOf(canvas);
      renderer.restore();
      return {
        anew: lab.differences(before, lab.pixelsOf(canvas)),
        withoutWreck: lab.differences(before, lab.pixelsOf(lab.open(state, 16, true).canvas)) > 0,
      };
    },
    scene(BOSS_FIELD, { level: { boss: 'harvester' } }),
  );
  expect(differences).toEqual({ anew: 0, withoutWreck: true });
});

test('each warning covers more than a tank does, and with reduced motion stands still', async () => {
  const threats = {
    aim: scene('..@b@ ..@.@ ..@.@ H.@^@', { awake: true }),
    snipe: scene('..n.. ..... ..#.. ..... H.^..', { awake: true }),
    lob: scene('o.... ..... @@@@@ H..^.', { awake: true }),
    fuse: scene('..s.. ..... ^###. .#H#.', { awake: true }),
    aimCharge: scene(BOSS_FIELD, { level: { boss: 'harvester' } }),
    aimSlide: scene(BOSS_FIELD, { level: { boss: 'icebreaker' } }),
    aimVolley: scene(BOSS_FIELD, { level: { boss: 'king' } }),
    surface: scene(BOSS_FIELD, { level: { boss: 'burrower' } }),
  };
  const faults = await page.evaluate(
    (threats) =>
      Object.entries(threats).flatMap(([action, state]) => {
        const { canvas, renderer, run } = lab.open(state, 16, true);
        while (!state.tanks.some((tank) => tank.action === action)) run(1);
        run(20);
        const warned = lab.pixelsOf(canvas);
        // A shell flies on between ticks, like a bullet.
        renderer.draw(action === 'lob' ? 1 : 0.5);
        const moves = lab.differences(warned, lab.pixelsOf(canvas)) > 0;

        const calm = lab.copyState(state);
        calm.hazards = [];
        for (const tank of calm.tanks)
          if (tank.action !== 'drive') tank.action = tank === lab.bossOf(calm) ? 'stalk' : 'drive';
        renderer.onTick(calm, []);
        renderer.draw(1);
        const pixelsMarked = lab.differences(warned, lab.pixelsOf(canvas)) / 3;
        return [...(moves ? [`${action} moves`] : []), ...(pixelsMarked < 32 * 32 ? [`${action} is small`] : [])];
      }),
    threats,
  );
  expect(faults).toEqual([]);
});

test('battle after battle keeps no more bitmaps, and disposing frees them all', async () => {
  const counts = await page.evaluate(
    async (state) => {
      const bitmaps: ImageBitmap[] = [];
      const { transferToImageBitmap } = OffscreenCanvas.prototype;
      OffscreenCanvas.prototype.transferToImageBitmap = function () {
        return bitmaps[bitmaps.push(transferToImageBitmap.call(this)) - 1];
      };
      const alive = () => bitmaps.filter(({ width }) => width > 0).length;

      const { renderer } = lab.open(state);
      const show = () =>
        renderer.show(state, { localSeats: [0], chapter: 0, reducedMotion: false, names: ['Ada', 'Bo'] });
      // While time stands still, all that is baked ahead fits into one slice.
      let now = 0;
      performance.now = () => now;
      const counts = [0, 1, 2].map(() => (show(), alive()));
      // This battle is left while its baking is under way.
      performance.now = () => now++;
      show();
      renderer.dispose();
      await new Promise((resolve) => setTimeout(resolve));
      return [...counts, alive()];
    },
    scene('>..<', { ruleSet: 'arena' }),
  );
  expect(counts[0]).toBeGreaterThan(0);
  expect(counts).toEqual([counts[0], counts[0], counts[0], 0]);
});

test('a lopsided drawing is whole whichever way it points', async () => {
  const sheets = await page.evaluate(() =>
    lab
      .createAtlas(8)
      .pointing([1, 2, 3, 4], 1, (ctx) => ctx.fillRect(-4, -1, 6, 4))
      .map(({ frame, left, top }) => {
        const { width, height } = frame(0);
        const canvas = Object.assign(document.createElement('canvas'), { width, height });
        canvas.getContext('2d')!.drawImage(frame(0), 0, 0);
        return { left, top, width, inked: lab.pixelsOf(canvas).filter((alpha) => alpha === 255).length };
      }),
  );
  expect(sheets).toEqual([
    { left: 4, top: 1, width: 6, inked: 24 },
    { left: 3, top: 4, width: 4, inked: 24 },
    { left: 2, top: 3, width: 6, inked: 24 },
    { left: 1, top: 2, width: 4, inked: 24 },
  ]);
});

test('a thumbnail keeps the level’s shape and shows its terrain in place', async () => {
  const [above, water, brick] = await page.evaluate((level) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 100, height: 100 });
    lab.paintLevel(canvas, level, 0);
    return [
      [50, 10],
      [37, 37],
      [90, 65],
    ].map(([x, y]) => [...lab.pixelsOf(canvas, x, y, 1, 1)]);
  }, scene('^~.. ...#').setup.level);
  expect(above[3]).toBe(0);
  expect(water[2]).toBeGreaterThan(water[0] + 50);
  expect(brick[0]).toBeGreaterThan(brick[2] + 50);
});

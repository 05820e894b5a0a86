// A run's ending in words, for the screen and the picture alike, and that picture.
import { EXPEDITION_HULLS } from '../../../game/kinds.ts';
import type { DamageCause } from '../../../game/state.ts';
import type { BuildPart } from '../../../game/upgrades/builds.ts';
import { catalogueOf } from '../../../game/upgrades/catalogue.ts';
import { topDamage, type RunSummary } from '../../../modes/runs/summary.ts';
import { EMBLEMS } from '../../../render/art/emblems.ts';
import { box, circle, fill, placed, repeat } from '../../../render/art/shapes.ts';
import { drawFittedTank } from '../../../render/fitted-portrait.ts';
import type { Messages } from '../../../text/messages.ts';
import { formatScore, formatTicks } from '../../text/format.ts';
import { buildName } from '../../upgrades/build-name.ts';

const CAUSES_SHOWN = 5;

/** What a tank's own rule deals, such as the Hornet's drones, goes under the tank's name. */
function nameOfCause(text: Messages, cause: DamageCause): string {
  const hull = EXPEDITION_HULLS.find((each) => each === cause);
  if (hull) return text.garage.hullWords[hull].name;
  return text.ending.causes[cause === 'gun' || cause === 'dash' ? cause : 'other'];
}

export type Ending = ReturnType<typeof describeEnding>;

export function describeEnding(text: Messages, summary: RunSummary, seat: number, paint?: string) {
  const { battles, length, score, ticks, won } = summary;
  const tank = { ...summary.tanks[seat]!, paint };
  const catalogue = catalogueOf(summary);
  const damage = topDamage(tank, CAUSES_SHOWN).map((dealt) => {
    const { cause } = dealt;
    const part = Object.hasOwn(EMBLEMS, cause) ? (cause as BuildPart) : undefined;
    return { ...dealt, part, label: part ? text.upgrades[part].name : nameOfCause(text, cause) };
  });
  const stats = [
    [text.score, formatScore(score)],
    [text.run.battlesWon, battles > length ? `${battles}` : `${battles}/${length}`],
    [text.result.time, formatTicks(ticks)],
  ] as const;
  return { tank, catalogue, won, damage, stats, name: buildName(text, catalogue, tank.upgrades) };
}

/** The picture is square, and laid out in pixels of one this large. */
const SIZE = 1080;
const RAYS = 14;
const [NIGHT, CREAM, GOLD, WHITE] = ['#251a4a', '#fff6df', '#ffcf33', '#fff'];

export function paintEnding(
  canvas: HTMLCanvasElement,
  { tank, catalogue, won, damage, stats, name }: Ending,
  caption: { game: string; title: string; address: string },
): void {
  const ctx = canvas.getContext('2d')!;
  const { fontFamily } = getComputedStyle(document.documentElement);
  ctx.scale(canvas.width / SIZE, canvas.height / SIZE);
  ctx.lineJoin = 'round';

  /** Words that would pass `room` are written smaller. Light ones are outlined. */
  function write(words: string, colour: string, height: number, x: number, y: number, room: number, align = 'center') {
    ctx.textAlign = align as CanvasTextAlign;
    ctx.font = `800 ${height}px ${fontFamily}`;
    ctx.font = `800 ${Math.min(height, (height * room) / ctx.measureText(words).width)}px ${fontFamily}`;
    Object.assign(ctx, { fillStyle: colour, strokeStyle: NIGHT, lineWidth: height / 4 });
    if (colour !== NIGHT) ctx.strokeText(words, x, y);
    ctx.fillText(words, x, y);
  }

  const centre = damage.length > 0 ? 300 : SIZE / 2;
  fill(ctx, won ? '#ff9a3c' : '#3db4ff', box(0, 0, SIZE, SIZE));
  repeat(RAYS, (ray) => placed(ctx, centre, 500, () => fill(ctx, '#ffffff30', 'M0 0l-150-1300h300z'), ray / RAYS));
  write(caption.title, WHITE, 54, SIZE / 2, 90, 960);
  write(name, GOLD, 112, SIZE / 2, 210, 960);
  placed(ctx, centre, 490, () => drawFittedTank(ctx, catalogue, tank), 0.03, 17);

  damage.forEach(({ label, hits, share }, row) => {
    const top = 500 + 88 * (row - damage.length / 2);
    fill(ctx, NIGHT, box(585, top, 450, 74, 22));
    fill(ctx, CREAM, box(591, top + 6, 438, 62, 16));
    fill(ctx, GOLD, box(591, top + 6, Math.max(438 * share, 32), 62, 16));
    write(label, NIGHT, 36, 610, top + 50, 280, 'left');
    write(formatScore(hits), NIGHT, 36, 1012, top + 50, 110, 'right');
  });

  const held = [...new Set(tank.upgrades)];
  const pitch = Math.min(104, 990 / held.length);
  held.forEach((card, place) => {
    function badge() {
      fill(ctx, NIGHT, circle(15));
      EMBLEMS[card](ctx);
    }
    placed(ctx, SIZE / 2 + pitch * (place - (held.length - 1) / 2), 792, badge, 0, pitch / 32);
  });

  fill(ctx, NIGHT, box(0, 865, SIZE, SIZE - 865));
  stats.forEach(([label, value], column) => {
    write(label, '#d6deff', 28, 200 + 340 * column, 912, 320);
    write(value, column === 0 ? GOLD : WHITE, 68, 200 + 340 * column, 980, 320);
  });
  write(`${caption.game} · ${caption.address.replace(/^https?:\/\/|\/$/g, '')}`, WHITE, 34, SIZE / 2, 1046, 980);
}

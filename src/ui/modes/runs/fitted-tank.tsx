import { catalogueOf } from '../../../game/upgrades/catalogue.ts';
import { drawFittedTank } from '../../../render/fitted-portrait.ts';
import { paintCentred } from '../../../render/portrait.ts';
import { Picture } from '../../widgets/picture.tsx';
import type { SeatProps } from './stop-props.ts';

/** In field pixels. */
export const FITTED_SPAN = 30;

/** The Garage's paint is the first seat's. */
export function FittedTankPicture({ app, run, seat }: SeatProps) {
  const own = run.members[seat]!.seat;
  const tank = { ...own, paint: seat === 0 ? app.saves.settings.paint : undefined };
  const paint = (canvas: HTMLCanvasElement) =>
    paintCentred(canvas, FITTED_SPAN, (ctx) => drawFittedTank(ctx, catalogueOf(run), tank));
  return <Picture class="fitted-tank" subject={own} paint={paint} />;
}

import './daily.css';
import type { ExpeditionHull } from '../../../game/kinds.ts';
import type { Run } from '../../../modes/runs/run.ts';
import { PILOTS } from '../../../render/art/cast/pilots.ts';
import type { App } from '../../app/app.ts';
import { hullNote } from '../../upgrades/words.ts';
import { Face } from '../../widgets/cast.tsx';
import { FittedTankPicture } from '../runs/fitted-tank.tsx';

/** The tank that a day is played in, with its pilot and its rule. */
export function GivenTank({ app, run }: { app: App; run: Run }) {
  const hull = run.members[0]!.seat.hull as ExpeditionHull;
  return (
    <div class="given-tank" data-testid="given-tank">
      <Face portrait={PILOTS[hull]} />
      <p>
        <b>{app.text.garage.hullWords[hull].name}</b> {hullNote(app.text, hull)}
      </p>
      <FittedTankPicture app={app} run={run} seat={0} />
    </div>
  );
}

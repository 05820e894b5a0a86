import './pictures.css';
import type { CrateKind } from '../../../game/kinds.ts';
import { drawCrate, drawTeamBase } from '../../../render/art/arena.ts';
import { SEAT_COLOURS } from '../../../render/palette.ts';
import { paintCentred } from '../../../render/portrait.ts';
import { Picture } from '../../widgets/picture.tsx';

export const CratePicture = ({ kind }: { kind: CrateKind }) => (
  <Picture subject={kind} paint={(canvas) => paintCentred(canvas, 19, (ctx) => drawCrate(ctx, kind))} />
);

export const BasePicture = ({ team }: { team: number }) => (
  <Picture subject={team} paint={(canvas) => paintCentred(canvas, 19, (ctx) => drawTeamBase(ctx, team))} />
);

/** For an element that belongs to a team. */
export const teamStyle = (team: number) => ({ '--colour': SEAT_COLOURS[team] });

/** A team's shape in its colour, as on the field. */
export const TeamSign = ({ team }: { team: number }) => (
  <i class="team-sign" data-team={team} style={teamStyle(team)} />
);

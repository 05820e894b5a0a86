import './pickers.css';
import { ARENA_HULLS, TANKS } from '../../../game/kinds.ts';
import type { TankSpec } from '../../../game/tank-spec.ts';
import { MAX_PLAYER_NAME } from '../../../game/setup.ts';
import type { Profile } from '../../../modes/arena/arena.ts';
import { SEAT_COLOURS } from '../../../render/palette.ts';
import { paintTank } from '../../../render/portrait.ts';
import type { Settings } from '../../../storage/settings.ts';
import type { App } from '../../app/app.ts';
import { Icon } from '../../widgets/icon.tsx';
import { CHECK } from '../../widgets/icons.ts';
import { Picture } from '../../widgets/picture.tsx';

/** The profile that this device remembers. Its name is empty until the player types one. */
export const storedProfile = ({ playerName, playerColour, playerHull }: Settings): Profile => ({
  name: playerName,
  colour: playerColour,
  hull: playerHull,
});

export const storeProfile = (app: App, { name, colour, hull }: Profile) =>
  app.changeSettings({ playerName: name, playerColour: colour, playerHull: hull });

/** Speed, rate of fire and armour. */
const RATINGS: ((spec: TankSpec) => number)[] = [
  ({ speed }) => speed,
  ({ reload }) => 1 / reload,
  ({ hits, frontGuard }) => hits + Number(frontGuard),
];

interface ProfileFieldsProps {
  app: App;
  profile: Profile;
  /** In a team match, which decides their colour. */
  team?: number | undefined;
  /** What they are called if they type nothing. */
  defaultName: string;
  /** Why they are called something other than what they typed. */
  nameNote?: string;
  /** False in a mode where everyone drives the standard tank. */
  choosesHull?: boolean;
  onChange(profile: Profile): void;
}

function HullPicker({ app, profile, team, onChange }: ProfileFieldsProps) {
  const text = app.text.arena;
  const hulls = app.text.arena.hulls;
  const worn = team ?? profile.colour;
  return (
    <>
      <div class="picker hulls" role="group" aria-label={text.hull}>
        {ARENA_HULLS.map((hull) => (
          <button aria-pressed={hull === profile.hull} onClick={() => onChange({ ...profile, hull })}>
            <Picture subject={worn} paint={(canvas) => paintTank(canvas, hull, { colour: worn })} />
            {hulls[hull].name}
            <span class="ratings" aria-hidden="true">
              {RATINGS.map((rate, index) => (
                <>
                  <span>{text.ratings[index]}</span>
                  <i
                    style={{ '--share': rate(TANKS[hull]) / Math.max(...ARENA_HULLS.map((each) => rate(TANKS[each]))) }}
                  />
                </>
              ))}
            </span>
          </button>
        ))}
      </div>
      <p class="note">{hulls[profile.hull].note}</p>
    </>
  );
}

export function ProfileFields(props: ProfileFieldsProps) {
  const { app, profile, team, defaultName, nameNote, choosesHull = true, onChange } = props;
  const text = app.text.arena;
  return (
    <>
      {choosesHull && <HullPicker {...props} />}
      <label class="text-field">
        {text.name}
        <input
          type="text"
          value={profile.name}
          placeholder={defaultName}
          maxLength={MAX_PLAYER_NAME}
          autocomplete="off"
          onInput={({ currentTarget }) => onChange({ ...profile, name: currentTarget.value })}
        />
      </label>
      {nameNote && (
        <p class="note" role="status">
          {nameNote}
        </p>
      )}
      {team === undefined && (
        <div class="swatches" role="group" aria-label={text.colour}>
          {SEAT_COLOURS.map((background, colour) => (
            <button
              style={{ background }}
              aria-label={text.colours[colour]}
              aria-pressed={colour === profile.colour}
              onClick={() => onChange({ ...profile, colour })}
            >
              {colour === profile.colour && <Icon path={CHECK} />}
            </button>
          ))}
        </div>
      )}
    </>
  );
}

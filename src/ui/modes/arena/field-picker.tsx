import './pickers.css';
import { useRef } from 'preact/hooks';
import type { Level } from '../../../game/setup.ts';
import { loadArenaFields, loadTeamFields } from '../../../levels/fields.ts';
import { Refusal } from '../../../levels/refusal.ts';
import { readLevelText } from '../../../levels/text.ts';
import { asField, isTeamField } from '../../../modes/arena/lineup.ts';
import { openOwnLevels } from '../../../storage/own-levels.ts';
import type { App } from '../../app/app.ts';
import { useLoaded } from '../../app/hooks.ts';
import { nameOf } from '../../text/names.ts';
import { Icon } from '../../widgets/icon.tsx';
import { CROSSHAIR, FLAG } from '../../widgets/icons.ts';
import { LevelMap } from '../../widgets/level-map.tsx';

/** Null for text that cannot be read. The Workshop is the place that explains why. */
export function readIfValid(text: string): Level | null {
  try {
    return readLevelText(text);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

const loadOwnLevels = async (app: App) =>
  (await openOwnLevels(app.saves)).list().flatMap(({ text }) => readIfValid(text) ?? []);

const isSameField = (a: Level, b: Level) => a.name === b.name && a.cells.join() === b.cells.join();

export const loadFields = async () => (await Promise.all([loadArenaFields(), loadTeamFields()])).flat();

interface FieldPickerProps {
  app: App;
  field: Level;
  onChange(field: Level): void;
}

/** Each for itself or in teams. Changing back returns to the field that was left. */
export function FormatTabs({ app, field, onChange }: FieldPickerProps) {
  const fields = useLoaded(loadFields);
  const last = useRef<Record<string, Level>>({}).current;
  last[`${isTeamField(field)}`] = field;

  const tab = (inTeams: boolean, icon: string) => (
    <button
      data-testid={inTeams ? 'teams' : 'free-for-all'}
      aria-pressed={inTeams === isTeamField(field)}
      onClick={() => fields && onChange(last[`${inTeams}`] ?? fields.find((each) => isTeamField(each) === inTeams)!)}
    >
      <Icon path={icon} />
      {app.text.goals[inTeams ? 'teams' : 'kills'].name}
    </button>
  );
  return (
    <div class="format-tabs" role="group" aria-label={app.text.arena.match}>
      {tab(false, CROSSHAIR)}
      {tab(true, FLAG)}
    </div>
  );
}

/** The Arena's own fields for the format of this one, and the player's levels. */
export function FieldPicker({ app, field, onChange }: FieldPickerProps) {
  const text = app.text.arena;
  const inTeams = isTeamField(field);
  const fields = (useLoaded(loadFields) ?? []).filter((each) => isTeamField(each) === inTeams);
  const own = useLoaded(() => loadOwnLevels(app)) ?? [];
  const shown = fields.some((each) => isSameField(each, field)) ? fields : [field, ...fields];
  const label = (level: Level) => nameOf(level, app.text) || app.text.modes.level;

  return (
    <>
      <div class="picker fields" role="group" aria-label={text.field}>
        {shown.map((level) => (
          <button aria-pressed={isSameField(level, field)} onClick={() => onChange(level)}>
            <LevelMap level={level} />
            <span>{label(level)}</span>
          </button>
        ))}
      </div>
      {own.length > 0 && (
        <select
          aria-label={text.ownLevels}
          value={own.findIndex((level) => isSameField(level, field))}
          onChange={({ currentTarget }) => onChange(asField(own[Number(currentTarget.value)]!, inTeams))}
        >
          <option value={-1} disabled>
            {text.ownLevels}
          </option>
          {own.map((level, index) => (
            <option value={index}>{label(level)}</option>
          ))}
        </select>
      )}
    </>
  );
}

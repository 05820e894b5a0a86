import './pickers.css';
import type { Level } from '../../../game/setup.ts';
import { loadArenaFields } from '../../../levels/fields.ts';
import { Refusal } from '../../../levels/refusal.ts';
import { readLevelText } from '../../../levels/text.ts';
import { openOwnLevels } from '../../../storage/own-levels.ts';
import type { App } from '../../app/app.ts';
import { useLoaded } from '../../app/hooks.ts';
import { nameOf } from '../../text/language.ts';
import { LevelMap } from '../../widgets/level-map.tsx';
import { ARENA_TEXT } from './text.ts';

/** Null for text that cannot be read. The Workshop is the place that explains why. */
export function readIfSound(text: string): Level | null {
  try {
    return readLevelText(text);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

const loadOwnLevels = async (app: App) =>
  (await openOwnLevels(app.saves)).list().flatMap(({ text }) => readIfSound(text) ?? []);

const isSameField = (a: Level, b: Level) => a.name === b.name && a.cells.join() === b.cells.join();

/** The Arena's own fields, and the player's levels. */
export function FieldPicker({ app, field, onChange }: { app: App; field: Level; onChange(field: Level): void }) {
  const text = ARENA_TEXT[app.language];
  const fields = useLoaded(loadArenaFields) ?? [];
  const own = useLoaded(() => loadOwnLevels(app)) ?? [];
  const shown = fields.some((each) => isSameField(each, field)) ? fields : [field, ...fields];
  const label = (level: Level) => nameOf(level, app.language) || app.text.modes.level;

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
          onChange={({ currentTarget }) => onChange(own[Number(currentTarget.value)]!)}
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

import { namedAfterFile } from '../../editor/reshaping.ts';
import { explain } from '../../formats/explain.ts';
import type { Imported } from '../../levels/importers/import.ts';
import { linkSubject } from '../../formats/link.ts';
import { openLevelFile, openLevelText } from '../../formats/open-level.ts';
import { Refusal, refuse } from '../../levels/refusal.ts';
import { isReplayFile } from '../../formats/bytes.ts';
import type { App } from '../app/app.ts';
import { useWindowEvent } from '../app/hooks.ts';
import { previewLevel } from '../modes/level/level-preview.tsx';
import { explainingRefusals } from '../sharing/refusals.ts';

// Whatever is brought in opens in a preview, and nothing is stored until the player saves it there.

/** Enough for the game's address and a link's first word. */
const OPENING_BYTES = 1024;
/** More than the longest link takes, so that a longer one is still refused as too large. */
const MOST_CHALLENGE_BYTES = 32 * 2 ** 20;

async function showReplay(app: App, source: Blob): Promise<void> {
  const [{ openReplayFile }, { previewReplay }] = await Promise.all([
    import('../../replay/encoding.ts'),
    import('../replay/replay-preview.tsx'),
  ]);
  previewReplay(app, await openReplayFile(source));
}

const showChallenge = async (app: App, text: string) =>
  (await import('../modes/challenge/preview.tsx')).previewChallenge(app, text);

async function showLevelOrReplay(app: App, opening: Promise<Imported>, source: Blob): Promise<void> {
  try {
    const { level, notes } = await opening;
    const named = source instanceof File ? namedAfterFile(level, source.name) : level;
    previewLevel(app, named, { notes: notes.map((note) => explain(note, app.text)) });
  } catch (error) {
    if (!(error instanceof Refusal && error.reason.code === 'replayNotLevel')) throw error;
    const text = await source.text();
    if (linkSubject(text) === 'challenge') await showChallenge(app, text);
    else await showReplay(app, source);
  }
}

/** Shows why something was refused. Without one, a notice does. */
type ShowRefusal = (reason: string) => void;

export const importText = (app: App, text: string, show?: ShowRefusal) =>
  explainingRefusals(app, () => showLevelOrReplay(app, openLevelText(text), new Blob([text])), show);

export const importFile = (app: App, file: File, show?: ShowRefusal) =>
  explainingRefusals(
    app,
    async () => {
      // A replay or a challenge may be larger than any level, so they are told apart before the level's limit applies.
      const opening = await file
        .slice(0, OPENING_BYTES)
        .arrayBuffer()
        .catch(() => refuse({ code: 'unreadableFile', path: file.name }));
      if (isReplayFile(new Uint8Array(opening))) await showReplay(app, file);
      else if (linkSubject(new TextDecoder().decode(opening)) === 'challenge')
        await showChallenge(app, await file.slice(0, MOST_CHALLENGE_BYTES).text());
      else await showLevelOrReplay(app, openLevelFile(file), file);
    },
    show,
  );

/** Opens what is dropped or pasted anywhere on the screen. Text that is meant for a field is left to it. */
export function useImports(app: App, show?: ShowRefusal): void {
  function take(event: Event, data: DataTransfer | null) {
    const [file, text] = [data?.files[0], data?.getData('text/plain').trim()];
    const isForField = (event.target as Element).matches?.('input, textarea');
    if (!file && (!text || isForField)) return;
    event.preventDefault();
    void (file ? importFile(app, file, show) : importText(app, text!, show));
  }
  useWindowEvent('dragover', (event) => event.preventDefault());
  useWindowEvent('drop', (event) => take(event, event.dataTransfer));
  useWindowEvent('paste', (event) => take(event, (event as ClipboardEvent).clipboardData));
}

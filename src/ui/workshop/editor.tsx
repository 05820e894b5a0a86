import './editor.css';
import { signal } from '@preact/signals';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Level } from '../../game/setup.ts';
import { encodeLevelLink } from '../../formats/level-link.ts';
import { explain } from '../../formats/explain.ts';
import { findProblems, type Problem } from '../../levels/problems.ts';
import type { Messages } from '../../text/messages.ts';
import type { App, Screen } from '../app/app.ts';
import { useRerender, useWindowEvent } from '../app/hooks.ts';
import { tryDraft } from '../modes/level/play-level.ts';
import { SAVE, SHARE } from '../sharing/icons.ts';
import { explainingRefusals } from '../sharing/refusals.ts';
import { shareLevel } from '../sharing/share-level.tsx';
import { nameOf } from '../text/names.ts';
import { Action } from '../widgets/actions.tsx';
import { Icon, IconButton } from '../widgets/icon.tsx';
import { CHECK, PLAY, SLIDERS } from '../widgets/icons.ts';
import { BackButton } from '../widgets/page.tsx';
import { nextZoom, type Frame } from '../../editor/camera.ts';
import { DrawingBoard } from './drawing-board.tsx';
import { REDO, ROBOT, UNDO } from './icons.ts';
import { useImports } from './importing.ts';
import { openLevelSetup } from './level-setup.tsx';
import { MAX_GATES, stampsFor } from '../../editor/markers.ts';
import { validated } from '../../editor/reshaping.ts';
import { change, isSaved, redo, save, undo, type Session } from '../../editor/session.ts';
import type { Brush, Stroke } from '../../editor/strokes.ts';
import { terrainName } from './names.ts';
import { paletteControls, stampName, Toolbar, toolControls } from './toolbars.tsx';
import { openBotTest } from './bot-test.tsx';

/** What a reload opens again above the editor, by screen name. `address` follows the editor's own. */
const SCREENS_ABOVE: Record<string, { address: string; reopen(app: App, session: Session): unknown }> = {
  'level setup': { address: 'setup', reopen: openLevelSetup },
  'bot test': { address: 'bots', reopen: (app, { level }) => openBotTest(app, validated(level)) },
  battle: { address: 'try', reopen: (app, { level }) => tryDraft(app, validated(level)) },
};

export async function reopenAboveEditor(app: App, session: Session, address: string): Promise<void> {
  await Object.values(SCREENS_ABOVE)
    .find((screen) => screen.address === address)
    ?.reopen(app, session);
}

/** Opens above the screen on show, or with `app.replace` in its place. */
export function openEditor(app: App, session: Session, show = app.open): void {
  // Until it is changed, a new level is stored nowhere, so the address holds all of it.
  const packed = signal('');
  void encodeLevelLink(session.level).then((link) => (packed.value = link.replace('#level=', '')));

  function workAddress(): string {
    const stored = session.storedAs.value;
    return stored === 'draft' ? stored : stored ? `own=${encodeURIComponent(stored.id)}` : `from=${packed.value}`;
  }
  const screen: Screen = {
    name: 'editor',
    view: () => <Editor app={app} session={session} />,
    sharesHash: true,
    get hash() {
      const above = SCREENS_ABOVE[app.screens[app.screens.indexOf(screen) + 1]?.name ?? ''];
      return `#editor=${workAddress()}${above ? `/${above.address}` : ''}`;
    },
  };
  show(screen);
}

function Editor({ app, session }: { app: App; session: Session }) {
  const text = app.text.editor;
  const common = app.text.preview;
  const { level, brush } = session;
  const problems = useMemo(() => findProblems(level), [level]);
  const rerender = useRerender();
  const frame = useRef<Frame>(null);
  // A word on what was just pressed. Until the next stroke, it stands in place of any problem.
  const [hint, setHint] = useState<string | null>(null);

  const then = (work: () => void) => () => {
    setHint(null);
    work();
    rerender();
  };
  const whenValid = (use: (level: Level) => unknown) => () => explainingRefusals(app, () => use(validated(level)));
  const [stepBack, stepForward] = [then(() => undo(session)), then(() => redo(session))];
  const tryIt = whenValid((ready) => tryDraft(app, ready));
  const keep = whenValid(async () => {
    if (await save(session)) setHint(text.saved);
    else app.notify(common.notSaved, 'alert');
    rerender();
  });

  function choose(changes: Partial<Brush>) {
    Object.assign(brush, changes);
    setHint(changes.mirror ? text.mirrors[changes.mirror] : describeBrush(app.text, level, brush));
    rerender();
  }
  function zoom() {
    session.view = nextZoom(frame.current!, session.view);
    setHint(text.zoomHint[document.documentElement.dataset.device === 'touch' ? 'touch' : 'keys']);
    rerender();
  }
  function onStroke({ level: drawn, rejection }: Stroke) {
    change(session, drawn);
    const { rejections } = text;
    if (rejection === 'tooManyGates') setHint(rejections.tooManyGates(MAX_GATES));
    else setHint(rejection ? rejections[rejection] : null);
    rerender();
  }

  // A change of rules or goal changes which markers there are.
  if (!stampsFor(level).includes(brush.stamp)) brush.stamp = stampsFor(level)[0]!;
  const tools = toolControls(app.text, brush, choose, zoom);
  const palette = paletteControls(app.text, level, brush, choose);

  useImports(app);
  useWindowEvent('keydown', (event) => {
    const command = event.ctrlKey || event.metaKey;
    // Ctrl+Z is known by its letter, wherever the layout puts it. Other keys go by position, as in battle.
    const key = command ? event.key.toUpperCase() : event.code.replace(/^(Key|Digit|Numpad)/, '');
    const commands: Record<string, () => void> = {
      Z: event.shiftKey ? stepForward : stepBack,
      Y: stepForward,
      S: keep,
    };
    const control = [...tools, ...palette, { key: 'T', press: tryIt }].find((each) => each.key === key);
    const act = command ? commands[key] : control?.press;
    if (!act || event.altKey) return;
    event.preventDefault();
    if (!event.repeat || key !== 'S') act();
  });

  return (
    <main class="screen editor">
      <header>
        <BackButton app={app} />
        <h1>{nameOf(level, app.text) || text.untitled}</h1>
        <IconButton icon={UNDO} label={app.text.undo} disabled={session.past.length === 0} onClick={stepBack} />
        <IconButton icon={REDO} label={text.redo} disabled={session.future.length === 0} onClick={stepForward} />
      </header>
      <Toolbar name="tools" label={text.toolbar} controls={tools} />
      <DrawingBoard
        app={app}
        session={session}
        problems={problems}
        onFrame={(measured) => (frame.current = measured)}
        onStroke={onStroke}
      />
      <Toolbar name="palette" label={text.palette} controls={palette} />
      <div class="editor-status">
        <Status app={app} problems={hint ? [] : problems} otherwise={hint ?? describeBrush(app.text, level, brush)} />
        <p id="editor-keys" class="note for-keys">
          {text.keys}
        </p>
      </div>
      <footer class="actions">
        <Action icon={SLIDERS} label={text.setup} onClick={() => openLevelSetup(app, session)} />
        <Action icon={ROBOT} label={text.bot} onClick={whenValid((ready) => openBotTest(app, ready))} />
        <Action icon={SHARE} label={app.text.share} onClick={whenValid((ready) => shareLevel(app, ready))} />
        <Action
          icon={isSaved(session) ? CHECK : SAVE}
          label={isSaved(session) ? common.saved : app.text.save}
          onClick={keep}
        />
        <button class="primary" data-testid="try" aria-keyshortcuts="T" onClick={tryIt}>
          <Icon path={PLAY} filled />
          {text.try}
        </button>
      </footer>
    </main>
  );
}

function describeBrush(text: Messages, level: Level, { tool, terrain, stamp }: Brush): string {
  if (tool !== 'markers')
    return text.editor.paintHint({ terrain: terrainName(text, terrain), how: text.editor.toolHints[tool] });
  return stamp === 'remove' ? text.editor.removeHint : text.editor.placeHint(stampName(text, level, stamp));
}

function Status({ app, problems, otherwise }: { app: App; problems: readonly Problem[]; otherwise: string }) {
  const [worst] = problems;
  const others = problems.length > 1 ? ` (+${problems.length - 1})` : '';
  return (
    <p role="status" class={worst ? (worst.serious ? 'problem serious' : 'problem') : ''}>
      {worst ? explain(worst, app.text) + others : otherwise}
    </p>
  );
}

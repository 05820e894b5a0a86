import { useState } from 'preact/hooks';
import { DIRECTION_NAMES } from '../../game/geometry.ts';
import { commandOf, COMMANDS, keyLabel, keysWith, type Command } from '../../input/keys.ts';
import { rebind } from '../../input/rebinding.ts';
import type { App } from '../app/app.ts';
import { Card, Page } from '../widgets/page.tsx';

/** The browser needs these, or the game ignores every key while one is held. */
const RESERVED = /^(Tab|Control|Alt|Meta|F\d|$)/;

export function KeyBindings({ app }: { app: App }) {
  const text = app.text.settings;
  const changed = app.saves.settings.keys;
  const keys = keysWith(changed);
  const [listening, setListening] = useState<{ command: Command; slot: number } | null>(null);

  const playerOf = (command: Command) => Number(command.at(-1)) || 0;
  const groupName = (player: number) => (player ? app.text.player(player) : text.everyone);
  function commandName(command: Command) {
    if (command === 'pause' || command === 'mute') return app.text[command];
    if (command.startsWith('dash')) return app.text.dash.name;
    const direction = DIRECTION_NAMES.find((name) => command.startsWith(name));
    return direction ? text.directions[direction] : app.text.fire;
  }

  function take(event: KeyboardEvent) {
    const { code } = event;
    if (!listening || event.repeat || RESERVED.test(code)) return;
    event.preventDefault();
    setListening(null);
    const { command, slot } = listening;
    if (code === 'Escape' && command !== 'pause') return;

    const rival = commandOf(keys, code);
    app.changeSettings({ keys: rebind(changed, command, slot, code) });
    if (rival && rival !== command) {
      app.notify(
        text.swapped({
          key: keyLabel(keys[command][slot]!),
          command: `${groupName(playerOf(rival))} · ${commandName(rival)}`,
        }),
      );
    }
  }

  const keyButton = (command: Command, code: string, slot: number) => (
    <button
      data-testid={`key-${command}-${slot}`}
      onClick={({ currentTarget }) => {
        // Safari does not focus a button that is clicked.
        currentTarget.focus();
        setListening({ command, slot });
      }}
      onKeyDown={take}
      onBlur={() => setListening(null)}
    >
      <span class="unseen">{commandName(command)}</span>
      {listening?.command === command && listening.slot === slot ? text.pressAKey : keyLabel(code)}
    </button>
  );

  return (
    <Page
      app={app}
      title={text.changeKeys}
      tools={<button onClick={() => app.changeSettings({ keys: {} })}>{text.reset}</button>}
    >
      <p class="note">{text.keysNote}</p>
      <div class="columns">
        {[1, 2, 0].map((player) => (
          <Card title={groupName(player)}>
            {COMMANDS.filter((command) => playerOf(command) === player).map((command) => (
              <div class="binding">
                <span aria-hidden="true">{commandName(command)}</span>
                {keys[command].map((code, slot) => keyButton(command, code, slot))}
              </div>
            ))}
          </Card>
        ))}
      </div>
    </Page>
  );
}

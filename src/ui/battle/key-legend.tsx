import './key-legend.css';
import type { ComponentChildren } from 'preact';
import { keyLabel, keysWith } from '../../input/keys.ts';
import type { App } from '../app/app.ts';

const caps = (codes: string[]) => codes.map((code) => <kbd>{keyLabel(code)}</kbd>);

/** Shown in place of the touch controls once a key has been pressed. */
export function KeyLegend({ app: { text, saves }, people, dashes }: { app: App; people: number; dashes: boolean }) {
  const keys = keysWith(saves.settings.keys);
  const cluster = (set: 1 | 2) => (
    <span class="key-cluster">
      {caps([keys[`up${set}`], keys[`left${set}`], keys[`down${set}`], keys[`right${set}`]].flat())}
    </span>
  );
  const row = (label: string, shown: ComponentChildren) => (
    <div>
      <dt class="label">{label}</dt>
      <dd>{shown}</dd>
    </div>
  );
  const buttons = (set: 1 | 2) => [
    row(text.fire, caps(keys[`fire${set}`])),
    dashes && row(text.dash.name, caps(keys[`dash${set}`])),
  ];
  const player = (set: 1 | 2) => [row(text.player(set), cluster(set)), buttons(set)];

  return (
    <>
      <dl class="legend left">{people > 1 ? player(1) : row(text.drive, [cluster(1), cluster(2)])}</dl>
      <dl class="legend right">
        {people > 1 ? player(2) : buttons(1)}
        {row(text.pause, caps(keys.pause))}
      </dl>
    </>
  );
}

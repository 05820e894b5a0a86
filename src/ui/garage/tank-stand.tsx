import './tank-stand.css';
import type { ComponentChildren } from 'preact';
import type { ExpeditionHull } from '../../game/kinds.ts';
import type { App } from '../app/app.ts';
import { hullNote } from '../upgrades/words.ts';
import { Pilot } from '../widgets/pilot.tsx';
import { TankPicture } from './rewards.tsx';

interface TankStandProps {
  app: App;
  hull: ExpeditionHull;
  /** In place of its pilot. */
  children?: ComponentChildren;
}

/** A tank on show, with its rule and its pilot. */
export function TankStand({ app, hull, children }: TankStandProps) {
  return (
    <div class="tank-stand">
      <TankPicture key={hull} hull={hull} paint={app.saves.settings.paint} />
      <HullRule app={app} hull={hull} />
      {children || <Pilot app={app} hull={hull} says="motto" />}
    </div>
  );
}

export const HullRule = ({ app: { text }, hull }: { app: App; hull: ExpeditionHull }) => (
  <p class="hull-rule" data-testid="hull-rule">
    <b>{text.garage.hullWords[hull].name}</b> {hullNote(text, hull)}
  </p>
);

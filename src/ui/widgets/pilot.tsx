import { PILOTS } from '../../render/art/cast/pilots.ts';
import type { App } from '../app/app.ts';
import { Speech } from './cast.tsx';

interface PilotProps {
  app: App;
  hull: keyof typeof PILOTS;
  /** As the tank is chosen, or at the end of its run. */
  says: 'motto' | 'won' | 'lost';
}

export function Pilot({ app, hull, says }: PilotProps) {
  const words = app.text.cast.pilots[hull];
  return <Speech portrait={PILOTS[hull]} name={words.name} line={words[says]} />;
}

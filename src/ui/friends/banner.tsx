import { paintTank } from '../../render/portrait.ts';
import { Picture } from '../widgets/picture.tsx';

/** The tanks that stand for each way to play together, by their seats' colours. */
const TANKS = { live: [1, 0, 2], challenge: [1, 0], together: [0, 1] };

/** Heads a card with its name and a little scene. */
export function Banner({ kind, title }: { kind: keyof typeof TANKS; title: string }) {
  return (
    <div class="friends-banner" data-kind={kind}>
      <h2>{title}</h2>
      {TANKS[kind].map((colour) => (
        <Picture paint={(canvas) => paintTank(canvas, 'player', { colour })} />
      ))}
    </div>
  );
}

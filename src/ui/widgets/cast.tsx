import './cast.css';
import { paintCharacter, type Portrait } from '../../render/art/cast/parts.ts';
import { Picture } from './picture.tsx';

export const Face = ({ portrait }: { portrait: Portrait }) => (
  <Picture class="face" subject={portrait} paint={(canvas) => paintCharacter(canvas, portrait)} />
);

interface SpeechProps {
  portrait: Portrait;
  name: string;
  line: string;
}

/** One of the cast says a line. It takes no tap, so it is never in the way of one. */
export function Speech({ portrait, name, line }: SpeechProps) {
  return (
    <div class="speech" data-testid="speech">
      <Face portrait={portrait} />
      <p key={line} class="on-light pop">
        <b>{name}</b> {line}
      </p>
    </div>
  );
}

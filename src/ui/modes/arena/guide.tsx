import '../../help/guide.css';
import { CRATE_KINDS } from '../../../game/kinds.ts';
import type { App } from '../../app/app.ts';
import { CratePicture } from './pictures.tsx';

/** How crates come, and what each holds. */
export function CrateGuide({ app }: { app: App }) {
  return (
    <>
      <p class="note">{app.text.arena.cratesNote}</p>
      <ul class="guide">
        {CRATE_KINDS.map((kind) => (
          <li>
            <CratePicture kind={kind} />
            <p>
              <b>{app.text.crates[kind].name}</b> <span class="note">{app.text.crates[kind].note}</span>
            </p>
          </li>
        ))}
      </ul>
    </>
  );
}

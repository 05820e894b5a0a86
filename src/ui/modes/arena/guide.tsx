import '../../help/guide.css';
import { CRATE_KINDS } from '../../../game/kinds.ts';
import type { App } from '../../app/app.ts';
import { CratePicture } from './pictures.tsx';
import { ARENA_TEXT, CRATE_TEXT } from './text.ts';

/** How crates come, and what each holds. */
export function CrateGuide({ app: { language } }: { app: App }) {
  return (
    <>
      <p class="note">{ARENA_TEXT[language].cratesNote}</p>
      <ul class="guide">
        {CRATE_KINDS.map((kind) => (
          <li>
            <CratePicture kind={kind} />
            <p>
              <b>{CRATE_TEXT[language][kind].name}</b> <span class="note">{CRATE_TEXT[language][kind].note}</span>
            </p>
          </li>
        ))}
      </ul>
    </>
  );
}

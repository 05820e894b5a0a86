import { useState } from 'preact/hooks';
import { DAILY_BATTLES } from '../../../modes/daily/course.ts';
import { twistOn } from '../../../modes/daily/twists.ts';
import { markOf, totalScore, type BattleResult, type Mark } from '../../../modes/runs/results.ts';
import type { App } from '../../app/app.ts';
import { focusOnShow } from '../../app/focus.ts';
import { COPY, SHARE } from '../../sharing/icons.ts';
import { addressOf } from '../../sharing/shareable.ts';
import { formatScore } from '../../text/format.ts';
import { Icon, IconButton } from '../../widgets/icon.tsx';
import { writeDate } from './today.ts';

const SQUARES: Record<Mark, string> = { flawless: '🟩', won: '🟨', lost: '🟥', unfought: '⬜' };

interface ShareProps {
  app: App;
  day: number;
  results: readonly BattleResult[];
  isScored: boolean;
}

function linesOf({ app: { text }, day, results, isScored }: ShareProps): string {
  const date = writeDate(day);
  const squares = Array.from({ length: DAILY_BATTLES }, (_, battle) => SQUARES[markOf(results[battle])]).join('');
  return [
    `${text.gameName} ${date} · ${text.twists[twistOn(day)].name}`,
    `${squares} ${formatScore(totalScore(results))}${isScored ? '' : ` · ${text.modes.practice}`}`,
    addressOf(`#daily=${date}`),
  ].join('\n');
}

/** Hands a result's lines to a phone's share sheet, or copies and shows them. A sheet may send nothing, and not say so. */
export function ShareResult(props: ShareProps & { takesFocus?: boolean }) {
  const { app, takesFocus } = props;
  const text = app.text.daily;
  const [shown, setShown] = useState<'copied' | 'copyByHand'>();
  const lines = linesOf(props);

  async function copy() {
    try {
      await navigator.clipboard.writeText(lines);
      setShown('copied');
    } catch {
      setShown('copyByHand');
    }
  }
  // Closing the sheet rejects too, as does a second tap while it opens. Then nothing more is wanted.
  const send = () =>
    navigator
      .share({ text: lines })
      .catch(({ name }: Error) => (['AbortError', 'InvalidStateError'].includes(name) ? undefined : copy()));
  const hasSheet = 'share' in navigator && matchMedia('(pointer: coarse)').matches;

  return (
    <>
      {shown && (
        <div class="shared-lines note">
          <span role="status">{text[shown]}</span>
          <p data-testid="share-lines">{lines}</p>
        </div>
      )}
      <div key="share" class="share-result">
        <button
          ref={takesFocus ? focusOnShow : undefined}
          class="primary"
          data-testid="share-result"
          onClick={hasSheet ? send : copy}
        >
          <Icon path={SHARE} />
          {text.share}
        </button>
        {hasSheet && (
          <IconButton icon={COPY} label={app.text.sharing.copyText} data-testid="copy-result" onClick={copy} />
        )}
      </div>
    </>
  );
}

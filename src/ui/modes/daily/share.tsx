import { useState } from 'preact/hooks';
import { twistOfDay, type DailyRun } from '../../../modes/daily/daily.ts';
import { markOf, totalScore, type Mark } from '../../../modes/runs/results.ts';
import type { App } from '../../app/app.ts';
import { isDismissal } from '../../app/files.ts';
import { focusOnShow } from '../../app/focus.ts';
import { COPY, SHARE } from '../../sharing/icons.ts';
import { addressOf } from '../../sharing/shareable.ts';
import { formatScore } from '../../text/format.ts';
import { Icon, IconButton } from '../../widgets/icon.tsx';
import { writeDate } from './today.ts';

const SQUARES: Record<Mark, string> = { flawless: '🟩', won: '🟨', lost: '🟥', unfought: '⬜' };

interface ShareProps {
  app: App;
  run: DailyRun;
  isScored: boolean;
  takesFocus?: boolean;
}

function linesOf({ app: { text }, run: { day, edition, length, results }, isScored }: ShareProps): string {
  const date = writeDate(day);
  const squares = Array.from({ length }, (_, battle) => SQUARES[markOf(results[battle])]).join('');
  return [
    `${text.gameName} ${date} · ${text.twists[twistOfDay(day, edition)].name}`,
    `${squares} ${formatScore(totalScore(results))}${isScored ? '' : ` · ${text.modes.practice}`}`,
    addressOf(`#daily=${date}`),
  ].join('\n');
}

export const ShareResult = (props: ShareProps) => (
  <ShareLines app={props.app} lines={linesOf(props)} takesFocus={props.takesFocus} isMain />
);

interface ShareLinesProps extends Pick<ShareProps, 'app' | 'takesFocus'> {
  lines: string;
  /** Whether it is the screen's main button. */
  isMain: boolean;
}

/** Hands a result's lines to a phone's share sheet, or copies and shows them. A sheet may send nothing, and not say so. */
export function ShareLines({ app, lines, isMain, takesFocus }: ShareLinesProps) {
  const text = app.text.daily;
  const [shown, setShown] = useState<'copied' | 'copyByHand'>();

  async function copy() {
    try {
      await navigator.clipboard.writeText(lines);
      setShown('copied');
    } catch {
      setShown('copyByHand');
    }
  }
  const send = () => navigator.share({ text: lines }).catch((error) => (isDismissal(error) ? undefined : copy()));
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
          class={isMain ? 'primary' : 'gold'}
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

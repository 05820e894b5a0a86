import { useState } from 'preact/hooks';
import { DAILY_BATTLES } from '../../../modes/runs/route.ts';
import { coveredDays, DAY_MS, type Attempt } from '../../../modes/daily/history.ts';
import { battlesWon, totalScore } from '../../../modes/runs/results.ts';
import type { App } from '../../app/app.ts';
import { formatScore } from '../../text/format.ts';
import { IconButton } from '../../widgets/icon.tsx';
import { dateOf, formatDay } from './today.ts';

const EARLIER = 'm14 7-5 5 5 5';
const LATER = 'm10 7 5 5-5 5';
/** Day 4, 5 January 1970, was one. */
const A_MONDAY = 4;

/** The first day of this day's month, or of one so many months on. */
function monthOf(day: number, months = 0): number {
  const date = dateOf(day);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + months) / DAY_MS;
}

interface CalendarProps {
  app: App;
  today: number;
  chosen: number;
  onChoose(day: number): void;
}

/** A month of results. A past day can be chosen, to see its result or to practise it. */
export function Calendar({ app, today, chosen, onChoose }: CalendarProps) {
  const { language } = app;
  const text = app.text.daily;
  const { attempts } = app.saves.records.daily;
  const covered = coveredDays(app.saves.records.daily);
  // The month stays turned only until another day is chosen.
  const [turned, setTurned] = useState<{ from: number; to: number }>();
  const turnTo = (to: number) => setTurned({ from: chosen, to });
  const first = turned?.from === chosen ? turned.to : monthOf(chosen);
  const next = monthOf(first, 1);
  // A wrong clock may have left results in the future.
  const latest = Math.max(today, chosen, ...Object.keys(attempts).slice(-1).map(Number));
  function describe(day: number, attempt?: Attempt) {
    const date = formatDay(day, language);
    if (!attempt) return covered.has(day) ? text.dayCovered(date) : date;
    const { results } = attempt;
    return text.dayResult({ date, battles: battlesWon(results), score: formatScore(totalScore(results)) });
  }

  return (
    <div class="calendar">
      <header>
        <IconButton
          icon={EARLIER}
          label={text.earlierMonth}
          disabled={first === 0}
          onClick={() => turnTo(monthOf(first, -1))}
        />
        <h2 aria-live="polite">{formatDay(first, language, { year: 'numeric', month: 'long' })}</h2>
        <IconButton icon={LATER} label={text.laterMonth} disabled={next > latest} onClick={() => turnTo(next)} />
      </header>
      <div class="days">
        {Array.from({ length: 7 }, (_, weekday) => (
          <span aria-hidden="true">{formatDay(A_MONDAY + weekday, language, { weekday: 'narrow' })}</span>
        ))}
        {Array.from({ length: next - first }, (_, date) => {
          const day = first + date;
          const attempt = attempts[day];
          const won = attempt && battlesWon(attempt.results);
          const mark = attempt && (won === DAILY_BATTLES ? '★' : `${won}/${DAILY_BATTLES}`);
          // Voice control finds a button by the words on it, so its name holds them as they stand.
          const shown = mark ? `${date + 1} ${mark} · ` : '';
          return (
            <button
              key={day}
              class={attempt && (won === DAILY_BATTLES ? 'flawless' : 'won')}
              style={{ gridColumn: ((day - A_MONDAY + 7) % 7) + 1 }}
              aria-label={shown + describe(day, attempt)}
              aria-current={day === today && 'date'}
              aria-pressed={day === chosen}
              disabled={day > today && day !== chosen && !attempt}
              onClick={() => onChoose(day)}
            >
              {date + 1} {mark && <small>{mark}</small>}
              {!attempt && covered.has(day) && <small>✓</small>}
            </button>
          );
        })}
      </div>
    </div>
  );
}

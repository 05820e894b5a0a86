import { useLayoutEffect } from 'preact/hooks';
import { SKILLS, type Skill } from '../../bot/skill.ts';
import type { Level } from '../../game/setup.ts';
import { explain } from '../../formats/explain.ts';
import { findProblems, type Problem } from '../../levels/problems.ts';
import type { App } from '../app/app.ts';
import { useRerender } from '../app/hooks.ts';
import { formatTicks } from '../text/format.ts';
import { Icon, IconButton } from '../widgets/icon.tsx';
import { CHECK, CROSS, PLAY } from '../widgets/icons.ts';
import { Card, Page } from '../widgets/page.tsx';
import { canBeWon, isSuccess, runBotTest, testPlanFor, verdictOf, type Trial } from '../../editor/bot-test.ts';

/** The bots play for this long at a time, and then let the page draw and answer. */
const SLICE_MS = 12;

/** It outlasts the screen, which goes while a trial is watched. */
interface BotTest {
  level: Level;
  problems: Problem[];
  trials: Trial[];
  turns: ReturnType<typeof runBotTest>;
}

export function openBotTest(app: App, level: Level): void {
  if (!canBeWon(level)) return app.notify(app.text.botTest.nothingToWin);
  const turns = runBotTest(level, app.text.arena.botNames);
  const test = { level, problems: findProblems(level), trials: [], turns };
  app.open({ name: 'bot test', view: () => <BotTestScreen app={app} test={test} /> });
}

/** Returns what stops it. */
function playOn({ turns, trials }: BotTest, onTrial: () => void): () => void {
  let timer = setTimeout(function playSlice() {
    for (const until = performance.now() + SLICE_MS; performance.now() < until;) {
      const { done, value: trial } = turns.next();
      if (done) return;
      if (!trial) continue;
      trials.push(trial);
      onTrial();
    }
    timer = setTimeout(playSlice);
  });
  return () => clearTimeout(timer);
}

function BotTestScreen({ app, test }: { app: App; test: BotTest }) {
  const text = app.text.botTest;
  const { level, trials, problems } = test;
  const planned = testPlanFor(level).seeds.length * SKILLS.length;
  const verdict = trials.length === planned ? verdictOf(level, trials) : null;
  const summarise = text[testPlanFor(level).plays];
  const losses = trials
    .filter((trial) => !isSuccess(trial))
    .map(({ replay }) => replay.summary.outcome?.cause ?? 'stuck');
  const count = (cause: string) => losses.filter((each) => each === cause).length;
  const rerender = useRerender();
  useLayoutEffect(() => playOn(test, rerender), [test]);

  return (
    <Page app={app} title={text.title} class="bot-test">
      <div class="columns">
        <Card>
          <div role="status" data-testid="verdict">
            <h2 class={`bot-test-verdict ${verdict ?? ''}`}>{verdict ? text.verdicts[verdict] : text.playing}</h2>
            {verdict && <p>{summarise({ won: trials.length - losses.length, played: trials.length })}</p>}
          </div>
          {!verdict && <progress max={planned} value={trials.length} aria-label={text.playing} />}
          {(['base', 'lives', 'lorry', 'stuck'] as const).map(
            (cause) => verdict && count(cause) > 0 && <p class="note">{text.losses[cause](count(cause))}</p>,
          )}
        </Card>
        <Card>
          {SKILLS.map((skill) => (
            <SkillRow app={app} skill={skill} test={test} />
          ))}
        </Card>
        {problems.length > 0 && (
          <Card title={text.problems}>
            {problems.map((problem) => (
              <p class={problem.serious ? 'problem serious' : 'problem'}>
                {problem.at
                  ? text.at({
                      row: problem.at.row + 1,
                      column: problem.at.column + 1,
                      problem: explain(problem, app.text),
                    })
                  : explain(problem, app.text)}
              </p>
            ))}
          </Card>
        )}
      </div>
    </Page>
  );
}

function SkillRow({ app, skill, test }: { app: App; skill: Skill; test: BotTest }) {
  const text = app.text.botTest;
  const name = app.text.skills[skill];
  const trials = test.trials.filter((trial) => trial.skill === skill);
  const wins = trials.filter(isSuccess);
  const fastest = Math.min(...wins.map(({ replay }) => replay.summary.outcome!.tick));
  const shown = wins.find(({ replay }) => replay.summary.outcome!.tick === fastest) ?? trials[0];
  const watch = async () => (await import('../replay/viewer.tsx')).watchReplay(app, shown!.replay);

  return (
    <div class="bot-test-row">
      <p>
        <b>{name}</b> <small class="note">{wins.length > 0 && text.fastest(formatTicks(fastest))}</small>
      </p>
      <p class="bot-test-marks" role="img" aria-label={`${wins.length} / ${trials.length}`}>
        {testPlanFor(test.level).seeds.map((_, index) => {
          const trial = trials[index];
          return (
            <i class={trial && (isSuccess(trial) ? 'won' : 'lost')}>
              {trial && <Icon path={isSuccess(trial) ? CHECK : CROSS} />}
            </i>
          );
        })}
      </p>
      <IconButton icon={PLAY} label={text.watch[skill]} disabled={!shown} onClick={watch} />
    </div>
  );
}

import { signal } from '@preact/signals';
import { isOver } from '../../game/outcome.ts';
import type { State } from '../../game/state.ts';
import { stagePlan } from '../../modes/campaign.ts';
import type { ModeName, Plan } from '../../modes/mode.ts';
import { beginBattle, hasProgress, type SavedBattle } from '../../play/local-match.ts';
import { openSession, optionsFor } from '../../play/session.ts';
import { watchForGarage } from '../../storage/garage.ts';
import type { App, Question } from '../app/app.ts';
import { withWords } from '../app/words.ts';
import { loadResultOf, MODE_VIEWS } from '../modes/mode-views.ts';
import type { BattleSession, GoalView, ResultView } from './views.ts';
import { DEFENCE_VIEWS } from './defence-views.tsx';
import { describeBattle } from './heading.ts';
import { LocalBattle } from './local-battle.tsx';

export const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0]!;

export async function playStage(app: App, stage: number): Promise<void> {
  await play(app, await stagePlan(stage, optionsFor(app.saves, 'campaign', newSeed())));
}

/** Starts a battle at once, unless it would replace its mode's saved one and the player would rather not. */
export async function play(app: App, plan: Plan, question?: Question): Promise<void> {
  const saved = app.saves.battles[plan.mode];
  if (saved ? hasProgress(saved.snapshot) : app.saves.runs[plan.mode]?.results.length) {
    const { title, text, confirm } = app.text.startOver;
    const usual = { title, text: text(describeBattle(app, saved?.snapshot.setup ?? plan.setup)), confirm };
    if (!(await app.confirm(question ?? usual))) return;
  }
  await openBattle(app, beginBattle(plan), saved?.id);
}

/** Returns to a stored battle, paused. */
export function continueBattle(app: App, battle: SavedBattle): Promise<void> {
  // Two tabs may resume one battle, and neither may then store over the other.
  return openBattle(app, { ...battle, id: `${newSeed()}` }, battle.id, true);
}

/** The modes whose battle is on its way to the screen. */
const opening = new Set<ModeName>();

/** A second tap meanwhile is dropped. It would save a second battle, which nothing would ever replace. */
async function openOnce(mode: ModeName, open: () => Promise<void>): Promise<void> {
  if (opening.has(mode)) return;
  opening.add(mode);
  await open().finally(() => opening.delete(mode));
}

/** Asks nothing, and deletes no saved battle but the one named. A battle that has `begun` comes back paused. */
export const openBattle = (app: App, battle: SavedBattle, replacedId?: string, begun = false) =>
  openOnce(battle.mode, () => showBattle(app, battle, replacedId, begun));

/** Only the Arena's goals load on demand. */
async function goalViewOf(state: State): Promise<GoalView> {
  const atHand: Partial<Record<string, GoalView>> = DEFENCE_VIEWS;
  return atHand[state.rules.goal] ?? (await withWords(import('./goal-views.ts'), 'levels')).viewOf(state);
}

async function showBattle(app: App, battle: SavedBattle, replacedId?: string, begun = false): Promise<void> {
  const { tick, setup } = battle.snapshot;
  // A battle that 1.0.0 saved has no serial, and must get the same one on any device.
  const { serial = tick > 0 ? setup.seed : newSeed() } = battle;
  const opened = await openSession({ ...battle, serial, playedAt: Date.now() }, app.saves, {
    newSeed,
    replacedId,
    watch: (match) => watchForGarage(app.saves, match),
  });
  const modeView = (await MODE_VIEWS[battle.mode].loadBattleView?.(battle)) ?? {};
  const resultView = signal<ResultView>();
  const replaceWith = (load: () => Promise<SavedBattle>) =>
    openOnce(battle.mode, async () => showBattle(app, await load(), battle.id));
  const session: BattleSession = {
    ...opened,
    match: { ...opened.match, ghost: modeView.ghost },
    goalView: await goalViewOf(opened.match.state),
    modeView,
    resultView,
    loadResult: async () => void (resultView.value ??= await loadResultOf(battle)),
    begun,
    restart: () => replaceWith(async () => beginBattle(await opened.planRestart())),
    goOn: () => replaceWith(async () => (await opened.next())!),
  };
  if (isOver(opened.match.state)) await session.loadResult();
  app.open({ name: 'battle', view: () => <LocalBattle app={app} session={session} /> });
}

import type { ComponentType } from 'preact';
import { useMemo } from 'preact/hooks';
import { MAX_SEATS, type Level } from '../../game/setup.ts';
import type { State } from '../../game/state.ts';
import { loadStage, STAGE_COUNT } from '../../levels/stages.ts';
import { readLevelText } from '../../levels/text.ts';
import { botsFor, isTeamField, teamSizeFor } from '../../modes/arena/lineup.ts';
import { stageAfter } from '../../modes/campaign.ts';
import type { App } from '../app/app.ts';
import type { GoalView } from '../battle/views.ts';
import { FieldPicker, FormatTabs } from '../modes/arena/field-picker.tsx';
import { TeamSizeChoice } from '../modes/arena/roster.tsx';
import { useLoaded, useRerender } from '../app/hooks.ts';
import { withWords } from '../app/words.ts';
import { nameOf } from '../text/names.ts';
import { Choice } from '../widgets/fields.tsx';
import { LevelMap } from '../widgets/level-map.tsx';
import { Card } from '../widgets/page.tsx';
import type { Session } from '../../online/session.ts';
import { fieldProblem, fieldText, isOwner, type Choose, type Lobby, type RoomModeName } from '../../protocol/lobby.ts';

interface ChoicesProps {
  app: App;
  session: Session;
  lobby: Lobby;
  /** Null for those who only see what the owner picks. */
  choose: Choose | null;
}

/** How a room shows a mode. */
interface RoomModeView {
  Choices: ComponentType<ChoicesProps>;
  /** A result's title, and the label of the button that starts the next battle, where the goal's own do not fit. */
  resultWords?(app: App, decided: State): { title?: string; again?: string };
  /** In place of the goal's own. */
  Standings?: GoalView['Standings'];
}

export const ROOM_MODE_VIEWS: Record<RoomModeName, RoomModeView> = {
  arena: { Choices: ArenaChoices },
  campaign: {
    Choices: CampaignChoices,
    resultWords({ text: { result } }, decided) {
      if (decided.outcome!.result !== 'won') return {};
      return stageAfter(decided) ? { title: result.stageClear, again: result.next } : { title: result.warOver };
    },
  },
  expedition: { Choices: ExpeditionChoices },
};

export function ChoicesCard({ app, session, lobby }: { app: App; session: Session; lobby: Lobby }) {
  const text = app.text.rooms;
  const { mode } = lobby.choices;
  const choose: Choose | null = isOwner(lobby) ? (choices) => session.send({ type: 'choose', choices }) : null;
  const ModeChoices = ROOM_MODE_VIEWS[mode].Choices;
  return (
    <Card title={choose ? app.text.arena.match : text.modes[mode]}>
      {choose && <Choice label={text.mode} options={text.modes} value={mode} onChange={(mode) => choose({ mode })} />}
      <ModeChoices app={app} session={session} lobby={lobby} choose={choose} />
    </Card>
  );
}

function ArenaChoices({ app, lobby: { choices, players }, choose }: ChoicesProps) {
  const text = app.text.arena;
  const skills = app.text.skills;
  const field = useMemo(() => readLevelText(choices.field), [choices.field]);
  const bots = botsFor(field, players, choices);
  if (!choose) {
    const note = app.text.rooms.botCount({ count: bots, skill: skills[choices.skill] });
    return <Preview level={field} name={nameOf(field, app.text) || app.text.modes.level} note={note} />;
  }

  async function pick(level: Level) {
    const fault = fieldProblem(level);
    if (fault) app.notify((await withWords(import('../../formats/explain.ts'))).explain(fault, app.text), 'alert');
    else choose!({ field: fieldText(level) });
  }
  const fewest = botsFor(field, players, { ...choices, bots: 0 });
  const counts = Array.from({ length: MAX_SEATS - players.length + 1 - fewest }, (_, more) => fewest + more);
  return (
    <>
      <FormatTabs app={app} field={field} onChange={pick} />
      <FieldPicker app={app} field={field} onChange={pick} />
      {isTeamField(field) ? (
        <TeamSizeChoice
          app={app}
          size={teamSizeFor(players, choices.teamSize)}
          fewest={teamSizeFor(players, 0)}
          onChange={(teamSize) => choose({ teamSize })}
        />
      ) : (
        <Select label={text.bots} value={bots} options={counts} nameOf={String} onChange={(bots) => choose({ bots })} />
      )}
      {bots > 0 && (
        <Choice label={text.skill} options={skills} value={choices.skill} onChange={(skill) => choose({ skill })} />
      )}
    </>
  );
}

/** It loads on demand, with a run's words. */
function ExpeditionChoices(props: ChoicesProps) {
  const Choices = useLoaded(() => withWords(import('./expedition.tsx')))?.ExpeditionChoices;
  return Choices ? <Choices {...props} /> : null;
}

const STAGES = Array.from({ length: STAGE_COUNT }, (_, index) => index + 1);

function CampaignChoices({ app, lobby: { choices, players, carriesOver }, choose }: ChoicesProps) {
  const text = app.text.rooms;
  const { difficulty: label, difficulties } = app.text.choices;
  const { stage, difficulty } = choices;
  const level = useLoaded(() => loadStage(stage), stage);
  const note = `${app.text.stage(stage)} · ${difficulties[difficulty]}`;
  const rerender = useRerender();
  async function change(changes: { stage: number } | { difficulty: typeof difficulty }) {
    const wanted = { stage, difficulty, ...changes };
    if (wanted.stage === stage && wanted.difficulty === difficulty) return;
    if (!carriesOver || (await app.confirm(text.dropCarried))) choose!(changes);
    // Puts the list back on the stage that is still chosen.
    else rerender();
  }
  return (
    <>
      <Preview level={level} name={level ? nameOf(level, app.text) : ''} note={note} />
      {choose && (
        <>
          <Select
            label={text.stage}
            value={stage}
            options={STAGES}
            nameOf={app.text.stage}
            onChange={(stage) => change({ stage })}
          />
          <Choice
            label={label}
            options={difficulties}
            value={difficulty}
            onChange={(difficulty) => change({ difficulty })}
          />
        </>
      )}
      <p class="note">{players.length === 1 ? text.aloneNote : text.campaignNote}</p>
    </>
  );
}

function Preview({ level, name, note }: { level: Level | undefined; name: string; note: string }) {
  return (
    <div class="preview">
      {level ? <LevelMap level={level} /> : <div />}
      <p>
        <b>{name}</b> <span class="note">{note}</span>
      </p>
    </div>
  );
}

interface SelectProps {
  label: string;
  value: number;
  options: number[];
  nameOf(option: number): string;
  onChange(option: number): void;
}

function Select({ label, value, options, nameOf, onChange }: SelectProps) {
  return (
    <label class="text-field">
      {label}
      <select value={value} onChange={({ currentTarget }) => onChange(Number(currentTarget.value))}>
        {options.map((option) => (
          <option value={option}>{nameOf(option)}</option>
        ))}
      </select>
    </label>
  );
}

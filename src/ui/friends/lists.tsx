import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { ChallengeEntry, Rival } from '../../modes/challenge/rivals.ts';
import { challengesIn } from '../../storage/challenges.ts';
import { keptReplaysIn, type KeptReplay } from '../../storage/kept-replays.ts';
import { LANGUAGES } from '../../text/languages.ts';
import type { App } from '../app/app.ts';
import { describeBattle } from '../battle/heading.ts';
import { continueBattle } from '../battle/launch.tsx';
import { describeScore, describeTarget, nameOfPlayer } from '../modes/challenge/describe.ts';
import { formatTicks } from '../text/format.ts';
import { nameOf } from '../text/names.ts';
import { IconButton } from '../widgets/icon.tsx';
import { CROSS } from '../widgets/icons.ts';
import { Card } from '../widgets/page.tsx';

type Stored = ChallengeEntry | KeptReplay;

const levelName = (app: App, { level }: Stored) => nameOf(level, app.text) || app.text.modes.level;

const dayOf = ({ language }: App, { at }: Stored) =>
  new Date(at).toLocaleDateString(LANGUAGES[language].tag, { month: 'short', day: 'numeric' });

interface RowProps {
  app: App;
  item: Stored;
  title: string;
  detail: string;
  /** At the row's end. */
  value: string;
  onRemove(): void;
}

/** Opens a stored link, and has a button that takes it off the list. */
function Row({ app, item, title, detail, value, onRemove }: RowProps) {
  return (
    <li>
      <button class="row" onClick={() => app.visit(item.link.slice(1))}>
        <span>
          {title} <small>{detail}</small>
        </span>{' '}
        <b>{value}</b>
      </button>
      <IconButton icon={CROSS} label={app.text.friends.dismiss(title)} onClick={onRemove} />
    </li>
  );
}

/** How many rows a list shows at first, and how many each press adds. */
const ROWS = { first: 5, more: 50 };

interface ListProps<Item> {
  app: App;
  testId: string;
  items: readonly Item[];
  children(item: Item): ComponentChildren;
}

function List<Item>({ app, testId, items, children: rowOf }: ListProps<Item>) {
  const [shown, setShown] = useState(ROWS.first);
  return (
    <>
      <ul class="rows" data-testid={testId}>
        {items.slice(0, shown).map(rowOf)}
      </ul>
      {items.length > shown && (
        <button class="quiet" onClick={() => setShown(shown + ROWS.more)}>
          {app.text.friends.showMore(items.length - shown)}
        </button>
      )}
    </>
  );
}

function offerUndo(app: App, notice: string, run: () => void): void {
  app.notify(notice, 'status', { label: app.text.friends.undo, run });
}

function dismiss(app: App, { id }: ChallengeEntry): void {
  const challenges = challengesIn(app.saves);
  void challenges.setDismissed(id, true);
  offerUndo(app, app.text.friends.dismissed, () => challenges.setDismissed(id, false));
}

/** The saved attempt, and rivals' challenges that are yet to be played or sent back. */
export function YourTurn({ app }: { app: App }) {
  const text = app.text.challenge;
  const saved = app.saves.battles.challenge;
  const { toAnswer, rivals, roundOf } = challengesIn(app.saves).rivalry();
  if (!saved && toAnswer.length === 0) return null;
  return (
    <Card title={app.text.friends.yourTurn}>
      {saved && (
        <button class="primary saved" data-testid="continue" onClick={() => continueBattle(app, saved)}>
          {app.text.continue} <small>{describeBattle(app, saved.snapshot.setup)}</small>
        </button>
      )}
      <List app={app} testId="to-answer" items={toAnswer}>
        {(entry) => (
          <Row
            key={entry.id}
            app={app}
            item={entry}
            title={nameOfPlayer(
              rivals.find(({ id }) => id === entry.sender.id)!,
              app.text,
            )}
            detail={levelName(app, entry)}
            value={roundOf(entry.id) ? text.sendBack : text.beat(describeTarget(entry.score, app.text))}
            onRemove={() => dismiss(app, entry)}
          />
        )}
      </List>
    </Card>
  );
}

export function Awaited({ app }: { app: App }) {
  const { awaited } = challengesIn(app.saves).rivalry();
  if (awaited.length === 0) return null;
  return (
    <Card title={app.text.friends.waiting}>
      <List app={app} testId="awaited" items={awaited}>
        {(entry) => (
          <Row
            key={entry.id}
            app={app}
            item={entry}
            title={levelName(app, entry)}
            detail={dayOf(app, entry)}
            value={describeScore(entry.score, app.text)}
            onRemove={() => dismiss(app, entry)}
          />
        )}
      </List>
    </Card>
  );
}

export function Rivals({ app }: { app: App }) {
  const { rivals } = challengesIn(app.saves).rivalry();
  if (rivals.length === 0) return null;
  return (
    <Card title={app.text.friends.rivals}>
      <List app={app} testId="rivals" items={rivals}>
        {(rival) => <RivalRow key={rival.id} app={app} rival={rival} />}
      </List>
    </Card>
  );
}

function RivalRow({ app, rival }: { app: App; rival: Rival }) {
  const text = app.text.friends;
  const { id, won, lost, drawn } = rival;
  const name = nameOfPlayer(rival, app.text);
  async function forget() {
    const question = { title: text.forget(name), text: text.forgetNote, confirm: text.remove };
    if (await app.confirm(question)) await challengesIn(app.saves).forgetRival(id);
  }
  return (
    <li>
      <p class="row" data-lead={Math.sign(won - lost)}>
        <span>
          {name} {drawn > 0 && <small>{text.drawn(drawn)}</small>}
        </span>{' '}
        <b role="img" aria-label={text.tally({ won, lost })}>
          {won}–{lost}
        </b>
      </p>
      <IconButton icon={CROSS} label={text.dismiss(name)} onClick={forget} />
    </li>
  );
}

export function KeptReplays({ app }: { app: App }) {
  const text = app.text.friends;
  const replays = keptReplaysIn(app.saves);
  const list = replays.list();
  function remove(kept: KeptReplay) {
    void replays.remove(kept.id);
    offerUndo(app, text.replayRemoved, () => replays.put(kept));
  }
  return (
    <Card title={text.replays}>
      {list.length === 0 && <p class="note">{text.noReplays}</p>}
      <List app={app} testId="kept-replays" items={list}>
        {(kept) => (
          <Row
            key={kept.id}
            app={app}
            item={kept}
            title={levelName(app, kept)}
            detail={dayOf(app, kept)}
            value={formatTicks(kept.ticks)}
            onRemove={() => remove(kept)}
          />
        )}
      </List>
    </Card>
  );
}

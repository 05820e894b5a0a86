import './collection.css';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { EXPEDITION_HULLS } from '../../game/kinds.ts';
import { LATEST_CATALOGUE, type UpgradeName } from '../../game/upgrades/catalogue.ts';
import { isEvolution, type CombinationName } from '../../game/upgrades/combinations.ts';
import { TRAIT_NAMES } from '../../game/upgrades/data/traits.ts';
import { EVENT_NAMES } from '../../modes/expedition/events.ts';
import { foundIn, type Shelf } from '../../play/garage/collection.ts';
import { featFor } from '../../play/garage/feats.ts';
import { isOpen } from '../../play/garage/progress.ts';
import type { Reward } from '../../play/garage/unlocks.ts';
import { progressIn } from '../../storage/garage.ts';
import type { App } from '../app/app.ts';
import { EVENT_SIGNS } from '../modes/runs/icons.ts';
import { UpgradePicture } from '../upgrades/upgrade-card.tsx';
import { cardWords } from '../upgrades/words.ts';
import { describeEncounter } from '../widgets/encounters.tsx';
import { LOCK } from '../widgets/fields.tsx';
import { Icon } from '../widgets/icon.tsx';
import { QUESTION } from '../widgets/icons.ts';
import { Card } from '../widgets/page.tsx';
import { RewardPicture } from './rewards.tsx';
import { describeFeat, wordsFor } from './words.ts';

interface Exhibit {
  key: string;
  name: string;
  note?: string;
  picture: ComponentChildren;
  /** If it may have to be unlocked. */
  reward?: Reward;
  isLocked?: boolean;
}

/** Not even the shape of these shows until they are found. */
const SECRET: readonly Shelf[] = ['evolutions', 'events'];

function exhibitsOf(app: App): Record<Shelf, Exhibit[]> {
  const { text } = app;
  const { upgrades, combinations } = LATEST_CATALOGUE;
  const ofReward = (reward: Reward): Exhibit => {
    return {
      key: reward.name,
      reward,
      picture: <RewardPicture app={app} reward={reward} />,
      ...wordsFor(reward, text),
    };
  };
  const cards = (areRelics: boolean) =>
    (Object.keys(upgrades) as UpgradeName[])
      .filter((name) => (upgrades[name]!.rarity === 'relic') === areRelics)
      .map((name) => ofReward({ kind: 'upgrade', name }));
  const combined = (areEvolutions: boolean) =>
    (Object.keys(combinations) as CombinationName[])
      .filter((name) => isEvolution(LATEST_CATALOGUE, name) === areEvolutions)
      .map((key) => {
        const { name, note } = cardWords(text, LATEST_CATALOGUE, key);
        const recipe = [...new Set(combinations[key]!.of)].map((part) => text.upgrades[part].name).join(' + ');
        return { key, name: recipe ? `${name} = ${recipe}` : name, note, picture: <UpgradePicture name={key} /> };
      });
  return {
    upgrades: cards(false),
    relics: cards(true),
    evolutions: combined(true),
    sets: combined(false),
    tanks: EXPEDITION_HULLS.map((name) => ofReward({ kind: 'hull', name })),
    events: EVENT_NAMES.map((event) => {
      const { name, story } = text.events[event];
      return { key: event, name, note: story, picture: <Icon path={EVENT_SIGNS[event]} /> };
    }),
    elites: TRAIT_NAMES.map((trait) => ({ key: trait, ...describeEncounter(trait, text) })),
  };
}

/** Everything that runs hold. What has not been found is a silhouette, which says how to come by it. */
export function Collection({ app }: { app: App }) {
  const text = app.text.collection;
  const progress = progressIn(app.saves);
  const [chosen, setChosen] = useState('');

  function asShown(shelf: Shelf, exhibit: Exhibit, isFound: boolean): Exhibit {
    if (isFound) return exhibit;
    const { key, reward } = exhibit;
    const picture = SECRET.includes(shelf) ? <Icon path={QUESTION} /> : exhibit.picture;
    const feat = reward && !isOpen(progress, reward) && featFor(reward);
    if (feat) return { key, name: app.text.locked, note: describeFeat(app.text, feat), picture, isLocked: true };
    const note = shelf === 'evolutions' ? text.secret : text.hint;
    return { key, name: text.unknown, note, picture };
  }

  return (
    <>
      {(Object.entries(exhibitsOf(app)) as [Shelf, Exhibit[]][]).map(([shelf, exhibits]) => {
        const found = foundIn(progress.garage, shelf);
        const shown = exhibits.map((exhibit) => asShown(shelf, exhibit, found.includes(exhibit.key)));
        const count = shown.filter(({ key }) => found.includes(key)).length;
        const told = shown.find(({ key }) => chosen === `${shelf} ${key}`);
        return (
          <Card title={`${text.shelves[shelf]} ${count} / ${shown.length}`}>
            <i class="unlock-bar" style={{ '--from': 0, '--to': count / shown.length }} />
            <div class="exhibits" data-shelf={shelf}>
              {shown.map(({ key, name, picture, isLocked }) => (
                <button
                  aria-label={name}
                  aria-pressed={key === told?.key}
                  data-found={found.includes(key)}
                  onClick={() => setChosen(key === told?.key ? '' : `${shelf} ${key}`)}
                >
                  {picture}
                  {isLocked && (
                    <i class="exhibit-lock">
                      <Icon path={LOCK} />
                    </i>
                  )}
                </button>
              ))}
            </div>
            {told && (
              <p key={told.key} class="entry exhibit-note" role="status" data-found={found.includes(told.key)}>
                {told.picture}
                <span class="entry-words">
                  <b>{told.name}</b> <small>{told.note}</small>
                </span>
              </p>
            )}
          </Card>
        );
      })}
    </>
  );
}

import './challenge.css';
import { Refusal } from '../../../levels/refusal.ts';
import { scoreIn } from '../../../modes/challenge/contest.ts';
import type { SavedBattle } from '../../../play/local-match.ts';
import { useHudValue, type HudProps } from '../../battle/hud-hooks.ts';
import type { ModeBattleView } from '../../battle/views.ts';
import { formatScore } from '../../text/format.ts';
import { verifyLink, type VerifiedContest } from './verify.ts';
import { describeTarget } from './describe.ts';

/** A saved battle without a valid link is still worth finishing, so it goes on as a plain one. */
export async function contestIn({ data: link }: SavedBattle): Promise<VerifiedContest | undefined> {
  try {
    return typeof link === 'string' ? await verifyLink(link) : undefined;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

export async function viewFor(battle: SavedBattle): Promise<ModeBattleView> {
  const verified = await contestIn(battle);
  if (!verified) return {};
  return {
    ghost: verified.ghost,
    subtitle: ({ text }) => text.challenge.beat(describeTarget(verified.score, text)),
    Hud: ({ goal, ...props }) => (
      <>
        <goal.Hud {...props} />
        <ScoreGap {...props} verified={verified} />
      </>
    ),
  };
}

/** The lead over the ghost at this moment of its battle, and the score to beat by the end. */
function ScoreGap({ verified: { contest, ghost, score }, ...props }: HudProps & { verified: VerifiedContest }) {
  const { app, match } = props;
  const text = app.text.challenge;
  const points = () => scoreIn(match.state, contest.seat).points;
  const gap = useHudValue(props, () => points() - ghost.pointsAt(match.state.tick));
  const isBeaten = useHudValue(props, () => points() > score.points);
  const size = formatScore(Math.abs(gap));
  return (
    <p class="score-gap" data-testid="score-gap" data-lead={Math.sign(gap)}>
      <b role="img" aria-label={gap < 0 ? text.behind(size) : text.ahead(size)}>
        {['−', '±', '+'][Math.sign(gap) + 1] + size}
      </b>{' '}
      <bdi>{ghost.name ? text.versus(ghost.name) : text.versusGhost}</bdi>{' '}
      <span class={isBeaten ? 'beaten' : ''}>
        {isBeaten ? text.beaten : text.beat(describeTarget(score, app.text))}
      </span>
    </p>
  );
}

import type { Skill } from '../../bot/skill.ts';
import { freshSeat } from '../../game/battle.ts';
import { MAX_SEATS, type SeatSetup, type Setup } from '../../game/setup.ts';
import type { State } from '../../game/state.ts';
import { readLevelText } from '../../levels/text.ts';
import { arenaPlan, botsFor, teamHull, type Entrant } from '../../modes/arena/lineup.ts';
import type { Profile } from '../../modes/arena/arena.ts';
import { campaign, carriedFrom, freshStageSetup, stageAfter, stagePlan } from '../../modes/campaign.ts';
import { WINGMAN_SKILL } from '../../modes/defence.ts';
import { startExpedition } from '../../modes/expedition/expedition.ts';
import type { Plan } from '../../modes/mode.ts';
import { planOf } from '../../modes/runs/battles.ts';
import type { Choices, RoomModeName } from '../../protocol/lobby.ts';
import { latecomer, planAfter, runOf, shareAfter, type Share } from './expedition.ts';

/** What is in force as a room's battle starts. */
export interface RoomOptions extends Choices {
  seed: number;
  /** Those who will play, in the order of their seats. */
  people: Entrant[];
  botNames: readonly string[];
}

/** What a person takes from one battle of a run into the next. */
export interface Carried {
  setup: SeatSetup;
  /** In an Expedition. */
  share?: Share;
}

/** How a room plays one of `MODES`. */
export interface RoomMode {
  /** The most who play. Anyone else watches. */
  seats: number;
  /** The choices that it reads. Changing one starts its run over. */
  choices: (keyof Choices)[];
  botSkill(choices: Choices): Skill;
  /** The first battle of a run. */
  start(options: RoomOptions): Promise<Plan>;
  /** The battle that follows a decided one. Null ends the run. */
  next?(decided: State, plan: Plan, options: RoomOptions): Promise<Plan | null>;
  /** What the person in this seat takes into it. `before` is what they brought to this one. */
  carry?(decided: State, plan: Plan, seat: number, before: Carried | undefined): Carried;
  /** What the lobby shows after a battle. */
  choicesAfter?(decided: State): Partial<Choices>;
  /** A seat with nothing earned, for a person or else a bot. It may be the one after the last. */
  freshSeat(setup: Setup, seat: number, person: Profile | null, plan: Plan): SeatSetup;
}

export const ROOM_MODES: Record<RoomModeName, RoomMode> = {
  arena: {
    seats: MAX_SEATS,
    choices: ['field', 'bots', 'teamSize', 'skill'],
    botSkill: ({ skill }) => skill,
    async start(options) {
      const { people, botNames, skill, seed } = options;
      const field = readLevelText(options.field);
      return arenaPlan(field, { people, botNames: botNames.slice(0, botsFor(field, people, options)), skill }, seed);
    },
    freshSeat: ({ level, difficulty, seats }, seat, person) =>
      freshSeat(level, difficulty, person ?? { hull: seats[seat]?.hull ?? teamHull(seat >> 1) }),
  },

  campaign: {
    seats: 2,
    choices: ['stage', 'difficulty'],
    botSkill: () => WINGMAN_SKILL,
    start: (options) => stagePlan(options.stage, { ...options, partner: 'person' }),
    next: (decided, plan, options) => campaign.next!(decided, plan, { ...options, partner: 'person' }),
    carry: (decided, _, seat) => ({ setup: { ...decided.setup.seats[seat]!, ...carriedFrom(decided)[seat] } }),
    choicesAfter: (decided) => (decided.outcome!.result === 'won' ? { stage: stageAfter(decided) ?? 1 } : {}),
    freshSeat: ({ level, stage, difficulty, seed }, _, person) =>
      freshStageSetup(level, stage, difficulty, seed, person ? 'person' : 'wingman').seats[1]!,
  },

  expedition: {
    seats: 2,
    choices: ['rank', 'tank'],
    botSkill: () => WINGMAN_SKILL,
    start: async ({ seed, rank, tank: hull }) =>
      planOf('expedition', startExpedition({ seed, rank, crews: [{ hull }, { hull }] })),
    next: async (decided, plan) => planAfter(decided, plan),
    carry(decided, plan, seat, before) {
      const share = shareAfter(decided, runOf(plan), seat, before?.share);
      return { setup: share.member.seat, share };
    },
    freshSeat: (_, seat, person, plan) => latecomer(runOf(plan), seat, !person).seat,
  },
};

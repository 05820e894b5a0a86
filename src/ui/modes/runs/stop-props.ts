import { afterChoice, type Choice } from '../../../modes/runs/advance.ts';
import type { Run } from '../../../modes/runs/run.ts';
import type { SeatSetup } from '../../../game/setup.ts';
import type { Messages } from '../../../text/messages.ts';
import type { App } from '../../app/app.ts';

export interface SeatProps {
  app: App;
  run: Run;
  seat: number;
}

/** One person's view of a stop, on this device or in a room. */
export interface StopProps extends SeatProps {
  choose(choice: Choice): void;
}

/** The way out, in the top corner. */
export interface Exit {
  label: string;
  testId: string;
  go(): void;
}

/** A choice of a card, which may need another to be sold. */
export type CardChoice = Extract<Choice, { type: 'take' | 'buy' }>;

/** The rules themselves say whether a button would do anything. */
export const allows = ({ run, seat }: SeatProps, choice: Choice) => afterChoice(run, seat, choice) !== run;

export const hasTwoPeople = ({ members }: Run) => members.filter(({ seat }) => !seat.wingman).length > 1;

export const nameOfSeat = (text: Messages, { name, wingman }: Pick<SeatSetup, 'name' | 'wingman'>, seat: number) =>
  name || (wingman ? text.result.wingman : text.player(seat + 1));

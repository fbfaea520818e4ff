import { firstOfNextMonth, type Day } from '../shared/calendar/days';
import { ENDING_REASONS, type Ending, type Term } from './types';

/** A cancellation takes effect on the 1st of the month after notice; any other on its own day. */
export const endingFor = (reason: Ending['reason'], day: Day): Ending => ({
  reason,
  endsOn: reason === 'cancellation' ? firstOfNextMonth(day) : day,
});

/** The member or an admin has set the term's end. From then on nobody asks for money for it. */
export const isLeaving = (term: Pick<Term, 'ending'> | null | undefined) =>
  [...ENDING_REASONS, 'not-admitted'].some((reason) => reason === term?.ending?.reason);

/** The entry itself is undone, so every payment of the term goes back whole. */
export const refundsInFull = (ending: Ending | null | undefined) =>
  ending?.reason === 'withdrawal' || ending?.reason === 'not-admitted';

/** It records a fact, which may be about someone else. So it can be corrected once in effect. */
export type CorrectableEnding = Ending & { reason: 'death' | 'fraud' };

export const mayBeMistaken = (ending: Ending | null | undefined): ending is CorrectableEnding =>
  ending?.reason === 'death' || ending?.reason === 'fraud';

/** A death or a fraud keeps the ending that it brings forward, in case it was a mistake. */
export function withEnding(term: Term, ending: Ending): Term {
  const { replacedEnding, ...rest } = term;
  const earlier = mayBeMistaken(term.ending) ? replacedEnding : term.ending;
  return { ...rest, ending, ...(earlier && mayBeMistaken(ending) && { replacedEnding: earlier }) };
}

/** The term once its ending is taken back. */
export const withEndingRevoked = ({ replacedEnding, ...term }: Term): Term => ({
  ...term,
  ending: replacedEnding ?? null,
});

export const ENDING_NAMES: Record<Ending['reason'], string> = {
  cancellation: 'Baja a pedido',
  withdrawal: 'Arrepentimiento',
  renunciation: 'Renuncia',
  death: 'Fallecimiento',
  fraud: 'Fraude',
  'not-admitted': 'Ingreso sin efecto',
  age: 'Edad máxima',
  unpaid: 'Pagos anulados',
};

import { firstOfNextMonth, type Day } from '../shared/calendar/days';
import { ENDING_REASONS, type Ending, type Term } from './types';

/** A cancellation takes effect on the 1st of the month after notice; any other on its own day. */
export const endingFor = (reason: Ending['reason'], day: Day): Ending => ({
  reason,
  endsOn: reason === 'cancellation' ? firstOfNextMonth(day) : day,
});

/** The member or an admin has set the term's end. From then on nobody asks for money for it. */
export const isLeaving = (term: Pick<Term, 'ending'> | null | undefined) =>
  ENDING_REASONS.some((reason) => reason === term?.ending?.reason);

export const ENDING_NAMES: Record<Ending['reason'], string> = {
  cancellation: 'Baja a pedido',
  withdrawal: 'Arrepentimiento',
  renunciation: 'Renuncia',
  death: 'Fallecimiento',
  fraud: 'Fraude',
  age: 'Edad máxima',
  unpaid: 'Pagos anulados',
};

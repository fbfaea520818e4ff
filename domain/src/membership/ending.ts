import { firstOfNextMonth, type Day } from '../shared/calendar/days';
import type { Ending } from './types';

/** A cancellation takes effect on the 1st of the month after notice; any other on its own day. */
export const endingFor = (reason: Ending['reason'], day: Day): Ending => ({
  reason,
  endsOn: reason === 'cancellation' ? firstOfNextMonth(day) : day,
});

export const ENDING_NAMES: Record<Ending['reason'], string> = {
  cancellation: 'Baja a pedido',
  withdrawal: 'Arrepentimiento',
  renunciation: 'Renuncia',
  death: 'Fallecimiento',
  fraud: 'Fraude',
  age: 'Edad máxima',
  unpaid: 'Pagos anulados',
};

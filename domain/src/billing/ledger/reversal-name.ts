import { formatDay } from '../../shared/calendar/format';
import { REVERSAL_NAMES, type LedgerEntry } from './records';

export const reversalNameOf = ({ reason, correctedTo }: LedgerEntry & { kind: 'reversal' }) =>
  correctedTo ? `Fecha corregida al ${formatDay(correctedTo)}` : REVERSAL_NAMES[reason];

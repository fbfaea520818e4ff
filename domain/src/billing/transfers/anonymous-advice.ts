import { formatMoney } from '../../shared/money';
import type { Transfer } from './records';

/** What a member should do if an anonymous report is theirs. Money of another amount will be held. */
export const adviceIfTheirs = ({ expectedAmount }: Pick<Transfer, 'expectedAmount'>) =>
  expectedAmount === undefined
    ? 'Si fue usted, no vuelva a pagar: una vez aprobado, el pago cuenta desde el día en que el banco lo acreditó.'
    : `Si fue usted, escríbanos antes de volver a pagar: el importe debía ser de ${formatMoney(expectedAmount)}, así que ese dinero quedará retenido hasta que lo resolvamos.`;

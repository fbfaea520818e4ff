import type { PayoutAccount } from '../../billing/payouts/records';
import { cbuKind } from '../../shared/identifiers/cbu';
import { dniOf, formatDni, readCuil } from '../../shared/identifiers/cuil';
import type { Producer } from '../records';

/** A producer collects in their own name or through a company, and never in another person's. */
export function taxIdProblem({ dni }: Pick<Producer, 'dni'>, taxId: string): string | null {
  const isOfSomeoneElse = readCuil(taxId).ok && Number(dniOf(taxId)) !== Number(dni);
  return isOfSomeoneElse
    ? `Ese CUIT es de otra persona. Use el del DNI ${formatDni(dni)}, o el de una sociedad`
    : null;
}

/** Enough to recognise it, for e-mails and the audit log. */
export const accountEnding = ({ cbu }: Pick<PayoutAccount, 'cbu'>) =>
  `${cbuKind(cbu)} terminado en ${cbu.slice(-4)}`;

import { HOLD_REASONS } from '@cobijo/domain/billing/ledger/hold-reasons';
import { reviewTransferSchema } from '@cobijo/domain/billing/transfers/operations';
import type { Transfer } from '@cobijo/domain/billing/transfers/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { formatMoney } from '@cobijo/domain/shared/money';
import { flagUsedReference } from '../../../features/billing/transfers/flag-used-reference';
import { reviewTransfer } from '../../../features/billing/transfers/review-transfer';
import { uidOf } from '../../../platform/access';
import { transact } from '../../../platform/change';
import { list, read } from '../../../platform/store';
import { success, type Action } from '../action';
import { parseFields } from '../fields';
import { issueToken } from '../tokens';

const MAX_ROWS = 500;

/** The customer is always told why, and the old screen asks for no reason. */
const REJECTION_REASON = 'No pudimos confirmar el ingreso de la transferencia.';

const rowOf = ({ holder, expectedAmount, ...transfer }: Transfer) => ({
  id: transfer.id,
  user_id: transfer.memberId,
  user_email: holder.email,
  user_login: holder.name,
  n_referencia: transfer.bankReference,
  monto: String(transfer.amount / 100),
  fecha_pago: transfer.paidOn,
  status: transfer.status,
  ...(expectedAmount && {
    message: `El monto no coincide con ningún precio: correspondían ${formatMoney(expectedAmount)}.`,
  }),
});

export const pendingTransfers: Action = {
  access: 'money.manage',
  onlyReads: true,
  async run(context) {
    const [admin, pending] = await Promise.all([
      context.auth.getUser(uidOf(context)),
      list(context, queries.pendingTransfers(), MAX_ROWS),
    ]);
    const data = await transact(context, (change) =>
      Promise.resolve(
        pending.map((each) => ({
          ...rowOf(each),
          user_token: issueToken(change, admin, each.memberId),
        })),
      ),
    );
    return { ...success(), data };
  },
};

export const updateTransfers: Action = {
  access: 'money.manage',
  async run(context, { fields }) {
    const schema = reviewTransferSchema().pick(['transferId', 'status']);
    const verdict = parseFields(schema, fields, { transferId: 'id', status: 'status' });
    // The old row has no revision, so the verdict is on the transfer as it now stands.
    const revision =
      (await read(context, collections.transfers.doc(verdict.transferId)))?.revision ?? 0;
    const { holdReason } = await reviewTransfer.run(context, {
      ...verdict,
      revision,
      reason: REJECTION_REASON,
    });
    // The old screen cannot ask first, and its approvals must go through.
    const used = await transact(context, (change) => flagUsedReference(change, verdict.transferId));
    return success(
      used &&
        `${used} Si el banco no muestra dos ingresos, deshaga la aprobación en ${context.siteUrl}/admin/transfers.`,
      holdReason &&
        `El dinero quedó retenido, sin dar cobertura. ${HOLD_REASONS[holdReason]}. Resuélvalo en ${context.siteUrl}/admin/pagos.`,
    );
  },
};

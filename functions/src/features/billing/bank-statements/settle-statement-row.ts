import { FUTURE_DAY, usedMatch } from '@cobijo/domain/billing/bank-statements/match-credit';
import type { StatementRow } from '@cobijo/domain/billing/bank-statements/records';
import { optionsByHand } from '@cobijo/domain/billing/bank-statements/uses';
import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { releaseHold } from '../../../core/ledger/hold-payment';
import { loadMember } from '../../../core/stores/member-store';
import { loadPriceList } from '../../../core/stores/price-list';
import { lockingReader } from '../../../core/stores/statement-reader';
import { freeRow, loadSlot, recordRow } from '../../../core/stores/statement-row-store';
import { transact, type Change } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';
import { applyAction } from './apply-action';
import { findReferenced, loadAccounts } from './load-accounts';
import { loadUsedMatch } from './used-matches';

/** Repeating a decision changes nothing; a different one on a used row is refused. */
async function asRepeat(change: Change, row: StatementRow, memberId: string | null) {
  const match = await loadUsedMatch(lockingReader(change), row);
  if ((row.holder?.id ?? null) === memberId) return match;
  throw new Refusal('conflict', `Este movimiento ya está resuelto. ${match.reason}`);
}

/** An admin's own choice of member, and of what the credit does for them. */
export const settleStatementRow: Operation<'settleStatementRow'> = {
  access: 'money.manage',
  async run(context, { credit, memberId, useKey }) {
    if (credit.day > context.today) throw new Refusal('conflict', FUTURE_DAY);
    const setting = { prices: await loadPriceList(context), today: context.today };
    return transact(context, async (change) => {
      const slot = await loadSlot(change, credit);
      if (slot.row) return asRepeat(change, slot.row, memberId);
      const member = await loadMember(change, memberId);
      const reader = lockingReader(change);
      const referenced = await findReferenced(reader, [credit]);
      const option = (await loadAccounts(reader, [member], [credit], referenced))
        .flatMap((account) => optionsByHand(credit, account, setting))
        .find(({ use }) => use.key === useKey);
      if (!option)
        throw new Refusal('conflict', 'La cuenta del titular cambió. Vuelva a buscarlo.');
      return usedMatch(await applyAction(change, slot, member, option.action));
    });
  },
};

/** For money that has nothing to do with the plans. */
export const setStatementRowAside: Operation<'setStatementRowAside'> = {
  access: 'money.manage',
  run: (context, { credit }) =>
    transact(context, async (change) => {
      const slot = await loadSlot(change, credit);
      if (slot.row) return asRepeat(change, slot.row, null);
      const aside = {
        outcome: 'set-aside',
        holder: null,
        paymentId: null,
        holdReason: null,
      } as const;
      return usedMatch(recordRow(change, slot, aside));
    }),
};

/** Takes back a decision that gave no cover. An approval is undone on its transfer. */
export const freeStatementRow: Operation<'freeStatementRow'> = {
  access: 'money.manage',
  run: (context, { credit }) =>
    transact(context, async (change) => {
      const { row } = await loadSlot(change, credit);
      if (!row) return null;
      if (row.outcome === 'approved')
        throw new Refusal('conflict', 'Para liberarlo, deshaga la aprobación en Transferencias.');
      const heldId = row.outcome === 'held' ? row.paymentId : null;
      const held = heldId ? await change.get(collections.heldPayments.doc(heldId)) : null;
      if (held?.status === 'credited' || held?.status === 'refunded')
        throw new Refusal(
          'conflict',
          'Ese dinero ya se acreditó o se devolvió desde Pagos retenidos.',
        );
      if (held?.status === 'open') await releaseHold(change, held, 'dismissed');
      freeRow(change, row);
      return null;
    }),
};

import { canDeclare } from '@cobijo/domain/billing/orders/purchase';
import { pendingTransferIds } from '@cobijo/domain/billing/transfers/pending';
import type { SignedForm } from '@cobijo/domain/cover/declarations/answers';
import { runningTerm } from '@cobijo/domain/membership/standing';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { updateMember } from '../../../core/stores/member-store';
import type { Change } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import type { Operation } from '../../../platform/operation';
import { receiveDeclaration } from './receive-declaration';

/** An admin must approve on the declaration that will count, so an open review starts over. */
async function updatePendingTransfers(change: Change, member: Member, declarationId: string) {
  if (pendingTransferIds(member).length === 0) return;
  for (const transfer of await change.list(queries.transfersOf(member.id))) {
    if (transfer.status !== 'pendiente') continue;
    change.set(collections.transfers, {
      ...transfer,
      declarationId,
      revision: transfer.revision + 1,
    });
  }
}

/** Makes a recorded declaration the holder's latest. */
export async function applyHolderDeclaration(change: Change, member: Member, id: string) {
  await updatePendingTransfers(change, member, id);
  const term = runningTerm(member.membership, change.today);
  const declaration = { id, declaredOn: change.today, ...(term && { termId: term.id }) };
  await updateMember(change, member.id, { declaration, declarationRequestedOn: null });
  change.audit('declaration-submitted', member.id, { declarationId: id });
}

async function declareForHolder(context: Context, id: string, form: SignedForm | null) {
  await receiveDeclaration(context, {
    id,
    form,
    check(member) {
      if (canDeclare(member, context.today)) return;
      throw new Refusal(
        'conflict',
        'Su póliza ya se emitió con la declaración anterior, que no se puede reemplazar.',
      );
    },
    apply: (change, member) => applyHolderDeclaration(change, member, id),
  });
  return { declarationId: id };
}

export const submitDeclaration: Operation<'submitDeclaration'> = {
  access: 'customer',
  run: (context, { uploadId }) => declareForHolder(context, uploadId, null),
};

export const signDeclaration: Operation<'signDeclaration'> = {
  access: 'customer',
  run: (context, { requestId, form }) => declareForHolder(context, requestId, form),
};

import { fullName } from '@cobijo/domain/people/members/records';
import { rateOf } from '@cobijo/domain/shared/rate';
import { reviewed, type ProducerDecision } from '@cobijo/domain/producers/review';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { invalidField } from '@cobijo/domain/shared/refusal';
import { transact, type Change } from '../../platform/change';
import type { Context } from '../../platform/context';
import { queueMail } from '../../platform/mail/queue-mail';
import type { Operation } from '../../platform/operation';
import { stored } from '../../platform/store';
import { ownsAddress } from './open-portal';
import { aboutProducer, loadProducer, saveProducer, setAccess } from './producer-store';

async function checkDniIsFree(change: Change, dni: string): Promise<void> {
  const [holder] = await change.list(queries.approvedProducerWithDni(dni));
  if (holder)
    throw invalidField('dni', `Ese DNI ya es de un productor aprobado: ${fullName(holder)}.`);
}

async function review(
  context: Context,
  producerId: string,
  verdict: ProducerDecision,
): Promise<null> {
  const isApproval = verdict.status === 'approved';
  const hasAccess = isApproval && (await ownsAddress(context, producerId));
  await transact(context, async (change) => {
    const producer = reviewed(await loadProducer(change, producerId), verdict, change.today);
    if (!producer) return;
    if (isApproval) await checkDniIsFree(change, producer.dni);
    saveProducer(change, producer);
    setAccess(change, producerId, hasAccess);
    if (verdict.status === 'suspended')
      change.set(collections.suspensions, { ...stored(producerId), since: change.today });
    else change.delete(collections.suspensions.doc(producerId));

    const details = isApproval ? { rate: verdict.rate } : { note: verdict.note };
    change.audit(`producer-${verdict.status}`, null, { ...aboutProducer(producer), ...details });
    const { email, revision } = producer;
    await queueMail(change, `${producerId}-${revision}`, email, {
      template: 'producer-reviewed',
      producerId,
      revision,
    });
  });
  return null;
}

/** Also lifts a suspension, or a rejection. */
export const approveProducer: Operation<'approveProducer'> = {
  access: 'producers.manage',
  run: (context, { producerId, rate, ...verdict }) =>
    review(context, producerId, { ...verdict, status: 'approved', rate: rateOf(rate) }),
};

export const rejectProducer: Operation<'rejectProducer'> = {
  access: 'producers.manage',
  run: (context, { producerId, ...verdict }) =>
    review(context, producerId, { ...verdict, status: 'rejected' }),
};

export const suspendProducer: Operation<'suspendProducer'> = {
  access: 'producers.manage',
  run: (context, { producerId, ...verdict }) =>
    review(context, producerId, { ...verdict, status: 'suspended' }),
};

import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { transact } from '../../../platform/change';
import { logFailure } from '../../../platform/log';
import type { Operation } from '../../../platform/operation';
import { read } from '../../../platform/store';
import { applyNotice } from './notices';

/** An admin's decision on a notice that is no longer retried. */
export const settleNotice: Operation<'settleNotice'> = {
  access: 'money.manage',
  async run(context, { noticeId, action }) {
    const path = collections.notices.doc(noticeId);
    if (action === 'dismiss') {
      return transact(context, async (change) => {
        const notice = await change.get(path);
        if (notice?.due !== null) return null;
        change.delete(path);
        change.audit('notice-dismissed', null, { resourceId: notice.resourceId });
        return null;
      });
    }
    const notice = await read(context, path);
    if (notice?.due !== null) return null;
    await applyNotice(context, notice).catch((error: unknown) => {
      logFailure('notice', error, { noticeId });
      throw new Refusal(
        'unavailable',
        'El aviso sigue sin poder aplicarse. Busque ese número en Mercado Pago.',
      );
    });
    return null;
  },
};

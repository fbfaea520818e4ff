import { uidOf } from '../../../platform/access';
import { logFailure } from '../../../platform/log';
import type { Operation } from '../../../platform/operation';
import { limitRate } from '../../../platform/rate-limit';
import { advanceCount, openCount } from './count-figures';
import type { OnFailure } from './count-page';

/** Well inside the callable's timeout. */
const CALL_MS = 45_000;

const logSkipped: OnFailure = (recordId, error) => logFailure('figures', error, { recordId });

/** For whoever cannot wait for tomorrow's count. It reads every member, hence the low limit. */
export const recountFigures: Operation<'recountFigures'> = {
  access: 'money.manage',
  async run(context) {
    await limitRate(context, 'recountsByUser', uidOf(context));
    const endsAt = context.now().getTime() + CALL_MS;
    let progress = await openCount(context, { isForced: true });
    while (progress === 'more' && context.now().getTime() < endsAt)
      progress = await advanceCount(context, logSkipped);
    return { isDone: progress === 'done' };
  },
};

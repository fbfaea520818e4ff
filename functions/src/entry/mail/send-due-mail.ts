import { queries } from '@cobijo/domain/registry/queries';
import type { Job } from '../../platform/jobs/job';
import { deliverIfDue } from './deliver-mail';
import { claimIfDue } from '../../platform/mail/outbox';

/** Sends what the trigger missed, and what is due for another attempt. */
export const sendDueMail: Job = (runner) =>
  runner.drain({
    due: ({ now }) => queries.dueMail(now().toISOString()),
    async process(context, { id }) {
      const failure = await deliverIfDue(context, id);
      if (failure) throw failure;
    },
    // A failed attempt has put itself off already. If none could start, a lease does it.
    postpone: (context, { id }) => claimIfDue(context, id),
  });

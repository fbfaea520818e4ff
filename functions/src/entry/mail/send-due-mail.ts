import { queries } from '@cobijo/domain/registry/queries';
import type { Job } from '../../platform/jobs/job';
import { deliverIfDue } from './deliver-mail';
import { claimIfDue } from '../../platform/mail/outbox';

/** This many failures of the service in a row are an outage, and not one bad message. */
const OUTAGE_FAILURES = 3;

/** Sends what the trigger missed, and what is due for another attempt. An outage ends the run. */
export const sendDueMail: Job = (runner) => {
  let failuresInARow = 0;
  return runner.drain({
    due: ({ now }) => queries.dueMail(now().toISOString()),
    isHalted: () => failuresInARow >= OUTAGE_FAILURES,
    async process(context, { id }) {
      const failure = await deliverIfDue(context, id);
      failuresInARow = failure?.kind === 'service' ? failuresInARow + 1 : 0;
      if (failure) throw failure;
    },
    // A failed attempt has put itself off already. If none could start, a lease does it.
    postpone: (context, { id }) => claimIfDue(context, id),
  });
};

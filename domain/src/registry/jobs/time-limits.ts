import { RECONCILIATION_SCHEDULE } from '../../billing/cards/jobs';

/** The timeout of the function that runs a job. A long run leaves five minutes for the work in hand. */
export const timeoutSecondsOf = (job: string) =>
  job === 'reconciliation' ? RECONCILIATION_SCHEDULE.runSeconds + 300 : 900;

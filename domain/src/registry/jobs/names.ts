/** Every scheduled job, in the order in which a jump of the demo clock runs them. */
export const JOB_NAMES = [
  'notices',
  'reconciliation',
  'reminders',
  'certificates',
  'requests',
  'mail',
  'cleanup',
] as const;
export type JobName = (typeof JOB_NAMES)[number];

import { cardJobTexts } from '../../billing/cards/jobs';
import { figureJobTexts } from '../../business/figures/jobs';
import { certificateJobTexts } from '../../cover/certificates/jobs';
import { claimJobTexts } from '../../cover/claims/jobs';
import { termJobTexts } from '../../cover/terms/jobs';
import { underwritingJobTexts } from '../../cover/underwriting/jobs';
import { workJobTexts } from '../../people/work/jobs';
import { journalJobTexts } from '../../billing/journal/jobs';
import { requestJobTexts } from '../../rights/requests/jobs';
import { uploadJobTexts } from '../../shared/files/jobs';
import { gather } from '../../shared/gather';
import { exportJobTexts } from '../exports/jobs';
import { outboxJobTexts } from '../mail/jobs';
import { signUpJobTexts } from '../../cover/sign-ups/jobs';
import { proposalJobTexts } from '../../producers/proposals/jobs';

/** Every scheduled job, in the order in which a jump of the demo clock runs them. */
export const JOB_TEXTS = gather([
  cardJobTexts,
  termJobTexts,
  certificateJobTexts,
  claimJobTexts,
  underwritingJobTexts,
  signUpJobTexts,
  proposalJobTexts,
  requestJobTexts,
  journalJobTexts,
  workJobTexts,
  outboxJobTexts,
  exportJobTexts,
  uploadJobTexts,
  figureJobTexts,
]);

export type JobName = keyof typeof JOB_TEXTS;
export const JOB_NAMES = Object.keys(JOB_TEXTS) as readonly JobName[];

/** A stored run may be of a job that no longer exists. */
export function jobTitle(job: string) {
  const name = JOB_NAMES.find((each) => each === job);
  return name ? JOB_TEXTS[name].title : job;
}

import { WORK_CONFIG_PATH } from '@cobijo/domain/people/work/records';
import { queries } from '@cobijo/domain/registry/queries';
import { findUser } from '../../../platform/auth/auth-users';
import { transact } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import type { Job } from '../../../platform/jobs/job';
import { queueMail } from '../../../platform/mail/queue-mail';
import { pagesOf } from '../../../platform/pages';
import { read, stored } from '../../../platform/store';
import { dueWorkOf } from './due-work';

async function* peopleWithDueWork(context: Context) {
  for await (const grants of pagesOf(context, queries.team()))
    for (const { id } of grants) if ((await dueWorkOf(context, id)).length > 0) yield [id];
}

async function tell(context: Context, uid: string): Promise<void> {
  const user = await findUser(context, uid);
  const email = user?.email;
  if (!email || user.disabled) return;
  const day = context.today;
  await transact(context, (change) =>
    queueMail(change, `${uid}-${day}`, email, { template: 'work-due', uid, day }),
  );
}

/** Decides once a day, so that what falls due in the afternoon brings no "morning" e-mail. */
export const tellOfDueWork: Job = async (runner, context) => {
  if ((await read(context, WORK_CONFIG_PATH))?.toldOn === context.today) return;
  const untold = new Set<string>();
  await runner.sweep(peopleWithDueWork(context), async (uid) => {
    untold.add(uid);
    await tell(context, uid);
    untold.delete(uid);
  });
  if (untold.size === 0)
    await context.db.doc(WORK_CONFIG_PATH).set({ ...stored('work'), toldOn: context.today });
};

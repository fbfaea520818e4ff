import { staffRolesOf } from '@cobijo/domain/people/staff/records';
import { audiencesOf } from '@cobijo/domain/people/work/item';
import type { WorkItem } from '@cobijo/domain/people/work/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { WORK_KINDS } from '@cobijo/domain/registry/work';
import type { Context } from '../../../platform/context';
import { pagesOf } from '../../../platform/pages';
import { read } from '../../../platform/store';

/** What in a person's queue is overdue or due today. Nothing, once they have left the team. */
export async function dueWorkOf(context: Context, uid: string): Promise<WorkItem[]> {
  const roles = staffRolesOf(await read(context, collections.roles.doc(uid)));
  if (roles.length === 0) return [];
  const audiences = audiencesOf(uid, roles, Object.values(WORK_KINDS));
  const items: WorkItem[] = [];
  for await (const page of pagesOf(context, queries.workDueBy(audiences, context.today)))
    items.push(...page);
  return items;
}

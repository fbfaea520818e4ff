import {
  earliestChargeDate,
  ENROLMENT_FIELDS,
  enrolmentOf,
  relativeEnrolments,
  type Enrolment,
  type EnrolmentSource,
} from '@cobijo/domain/insurer/enrolments/enrolment';
import type { ExportScope } from '@cobijo/domain/insurer/enrolments/export-options';
import { TOO_LARGE_FOR_RESPONSE } from '@cobijo/domain/registry/exports/limits';
import { queries } from '@cobijo/domain/registry/queries';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { checkAccess } from '../../../platform/access';
import { transact } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { fromQuery, takeSnapshot } from '../../../platform/exports/row-sources';

/** Each enrolled holder, followed by their relatives when those are asked for. */
export const enrolmentSource = (
  today: Day,
  { scope, addsFamily, pageSize }: { scope: ExportScope; addsFamily?: boolean; pageSize?: number },
) =>
  fromQuery(
    queries.membersChargedFrom(earliestChargeDate(scope, today)),
    (member) => {
      // The query finds only members who have a term.
      const source = member as EnrolmentSource;
      const holder = enrolmentOf(source, scope, today);
      return holder ? [holder, ...relativeEnrolments(source, holder, today)] : [];
    },
    { fields: [...ENROLMENT_FIELDS, ...(addsFamily ? ['family'] : [])], pageSize },
  );

/** At some 600 bytes of JSON each, these stay under the 32 MB at which Hosting cuts a response. */
const LIMITS = { pageSize: 1000, maxRows: 40_000 };

const { compare } = new Intl.Collator('es');

/** The holders by surname, for the previous system's client. Audited before it is handed over. */
export async function listEnrolments(
  context: Context,
  scope: ExportScope,
  { pageSize, maxRows } = LIMITS,
): Promise<Enrolment[]> {
  await checkAccess(context, 'enrolments.export');
  const source = enrolmentSource(context.today, { scope, pageSize });
  const rows: Enrolment[] = [];
  for await (const { groups } of source.pages(context, await takeSnapshot(context)))
    if (rows.push(...groups.flat()) > maxRows)
      throw new Refusal('conflict', TOO_LARGE_FOR_RESPONSE);
  await transact(context, (change) => {
    change.audit('enrolments-exported', null, { scope, format: 'json', enrolled: rows.length });
    return Promise.resolve();
  });
  return rows.sort((a, b) => compare(a.lastName, b.lastName) || compare(a.firstName, b.firstName));
}

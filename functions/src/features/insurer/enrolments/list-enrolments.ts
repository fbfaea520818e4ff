import {
  earliestChargeDate,
  ENROLMENT_FIELDS,
  enrolmentOf,
  relativeEnrolments,
  type Enrolment,
  type EnrolmentSource,
} from '@cobijo/domain/insurer/enrolments/enrolment';
import {
  MAX_EXPORT_ROWS,
  TOO_MANY_ROWS,
  TOO_MANY_WITH_FAMILY,
  type ExportFormat,
  type ExportScope,
} from '@cobijo/domain/insurer/enrolments/export-options';
import { queries } from '@cobijo/domain/registry/queries';
import { Refusal } from '@cobijo/domain/shared/refusal';
import type { QueryDocumentSnapshot } from 'firebase-admin/firestore';
import { checkAccess } from '../../../platform/access';
import { transact } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { toQuery } from '../../../platform/store';

const LIMITS = { pageSize: 2000, maxRows: MAX_EXPORT_ROWS };

const { compare } = new Intl.Collator('es');
const byName = (a: Enrolment, b: Enrolment) =>
  compare(a.lastName, b.lastName) || compare(a.firstName, b.firstName);

/**
 * Who is enrolled today, by surname, with relatives after their holder. Only for admins, and
 * audited before anything is handed over.
 */
export async function listEnrolments(
  context: Context,
  {
    scope,
    format,
    addsFamily,
  }: { scope: ExportScope; format: ExportFormat | 'json'; addsFamily?: boolean },
  { pageSize, maxRows } = LIMITS,
): Promise<Enrolment[]> {
  await checkAccess(context, 'enrolments.export');
  const shape = queries.membersChargedFrom(earliestChargeDate(scope, context.today));
  const page = toQuery(context.db, shape)
    .select(...ENROLMENT_FIELDS, ...(addsFamily ? ['family'] : []))
    .limit(pageSize);
  // By id, because someone who pays meanwhile moves ahead and is read again.
  const found = new Map<string, [holder: Enrolment, ...relatives: Enrolment[]]>();
  let last: QueryDocumentSnapshot | undefined;
  do {
    const { docs } = await (last ? page.startAfter(last) : page).get();
    for (const doc of docs) {
      const source = doc.data() as EnrolmentSource;
      const holder = enrolmentOf(source, scope, context.today);
      if (holder) found.set(doc.id, [holder, ...relativeEnrolments(source, holder, context.today)]);
    }
    if (found.size > maxRows) throw new Refusal('conflict', TOO_MANY_ROWS);
    last = docs[pageSize - 1];
  } while (last);

  const rows = [...found.values()].sort(([a], [b]) => byName(a, b)).flat();
  if (rows.length > maxRows) throw new Refusal('conflict', TOO_MANY_WITH_FAMILY);
  await transact(context, (change) => {
    change.audit('enrolments-exported', null, {
      scope,
      format,
      enrolled: found.size,
      ...(addsFamily && { relatives: rows.length - found.size }),
    });
    return Promise.resolve();
  });
  return rows;
}

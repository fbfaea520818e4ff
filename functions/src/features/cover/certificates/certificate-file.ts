import { PLANS } from '@cobijo/domain/catalogue/plans';
import * as policy from '@cobijo/domain/catalogue/policy';
import {
  earlierPoliciesIn,
  planChangesIn,
  termDaysIn,
} from '@cobijo/domain/cover/certificates/certificates';
import type { Certificate } from '@cobijo/domain/cover/certificates/records';
import { familyCoveredIn } from '@cobijo/domain/cover/family/family-cover';
import { stepOn } from '@cobijo/domain/membership/timeline';
import { fullName, type Member } from '@cobijo/domain/people/members/records';
import { earliest, lastDayOf } from '@cobijo/domain/shared/calendar/days';
import { storagePaths } from '@cobijo/domain/shared/files/storage-paths';
import { siteRoutes } from '@cobijo/domain/shared/site-routes';
import type { Context } from '../../../platform/context';
import { deleteFile, readFile, writeFile } from '../../../platform/files/bucket';
import { sha256 } from '../../../platform/random';
import type { CertificateContent } from './render-certificate';

/** Raise it with any change to the certificate's design or wording, so that kept copies go. */
const LAYOUT_VERSION = 1;

function contentOf(context: Context, member: Member, certificate: Certificate): CertificateContent {
  const { month, issuedOn, policyNumber, enteredOn, chargeDate } = certificate;
  const { term } = member.membership;
  // A change of plan can begin in mid-month, with nothing written on that day.
  const { planId } =
    term?.id === certificate.termId
      ? stepOn(term.plans, earliest(context.today, lastDayOf(month))).value
      : certificate;
  return {
    month,
    issuedOn,
    planId,
    planChanges: term?.id === certificate.termId ? planChangesIn(term, month) : [],
    policyNumber,
    enteredOn,
    chargeDate,
    holderName: fullName(member),
    cuil: member.cuil,
    coveredDays: termDaysIn(member, certificate.termId, month),
    earlierPolicies: earlierPoliciesIn(member, certificate.termId, month),
    family: familyCoveredIn(member, certificate.termId, month).map(({ relative, days }) => ({
      name: fullName(relative),
      cuil: relative.cuil,
      relation: relative.relation,
      enteredOn: relative.enteredOn,
      coveredDays: days,
    })),
    verification: {
      code: member.verificationCode,
      page: context.siteUrl + siteRoutes.verification,
    },
  };
}

/** The certificate's PDF: rendered on its first download, and again when what it prints changes. */
export async function certificateFile(
  context: Context,
  member: Member,
  certificate: Certificate,
): Promise<Uint8Array> {
  const content = contentOf(context, member, certificate);
  const printed = sha256(
    JSON.stringify([LAYOUT_VERSION, content, PLANS[content.planId], policy, context.settings]),
  );
  const path = storagePaths.certificate(member.id, content.month, printed);
  const kept = await readFile(context, path);
  if (kept) return kept;

  const { renderCertificate } = await import('./render-certificate');
  const bytes = await renderCertificate(content);
  await writeFile(context, path, bytes, 'application/pdf');
  const [copies] = await context.bucket.getFiles({
    prefix: storagePaths.certificate(member.id, content.month),
  });
  await Promise.all(
    copies.filter(({ name }) => name !== path).map(({ name }) => deleteFile(context, name)),
  );
  return bytes;
}

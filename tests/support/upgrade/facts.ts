import { createHash } from 'node:crypto';
import { DEMO_ACCOUNTS } from '@cobijo/dev/demo/accounts';
import type { Stage } from '@cobijo/dev/stage/stage';
import { statementIn } from '@cobijo/dev/statements/readings';
import { insuredRelatives } from '@cobijo/domain/cover/family/family-cover';
import { stateOn } from '@cobijo/domain/membership/standing';
import { stepOn } from '@cobijo/domain/membership/timeline';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { addDays, monthOf, type Day } from '@cobijo/domain/shared/calendar/days';
import { findDownload } from '@cobijo/functions/entry/downloads/find-download';
import { qrInPdf } from '../qr';
import { recordsIn } from '../records';

/** From before the oldest sample member entered until the last has lapsed. */
const DAYS = { back: 450, ahead: 550 };

const download = async (stage: Stage, uid: string, address: string) =>
  (await findDownload(stage.context({ uid }), address)).bytes;

const verify = (stage: Stage, code: string) => stage.call('visitor', 'verifyCover', { code });

function coverOn({ membership, family }: Member, day: Day): string {
  const { term, covered } = membership;
  const isCovered = covered.some(({ from, through }) => from <= day && day <= through);
  const cover = isCovered ? 'covered' : 'not covered';
  // A member's record tells the state, the plan and the family of their latest term alone.
  if (!term || day < term.startsOn) return cover;
  const standing = `${cover}, ${stateOn(membership, day)}`;
  if (!isCovered) return standing;
  const relatives = insuredRelatives(family, term.id, day).map(({ firstName }) => firstName);
  return [standing, stepOn(term.plans, day).value.planId, ...relatives].join(', ');
}

/** Every day is judged, and those that differ from the day before are listed. */
function coverChanges(member: Member, days: Day[]): string[] {
  const covers = days.map((day) => coverOn(member, day));
  return covers.flatMap((cover, at) => (cover === covers[at - 1] ? [] : `${days[at]} ${cover}`));
}

async function filesOf(stage: Stage, { id: memberId }: Member): Promise<string[]> {
  const declarations = await recordsIn(stage, collections.declarations(memberId));
  const transfers = await recordsIn(stage, collections.transfers, { memberId });
  const addresses = [
    ...declarations.map(({ id }) => `/files/declarations/${memberId}/${id}`),
    ...transfers.filter(({ receipt }) => receipt).map(({ id }) => `/files/transfer-receipts/${id}`),
  ];
  return Promise.all(
    addresses.map(async (address) => {
      const hash = createHash('sha256').update(await download(stage, memberId, address));
      return `${address} ${hash.digest('hex').slice(0, 16)}`;
    }),
  );
}

async function factsOfMember(stage: Stage, member: Member, days: Day[]) {
  const { term } = member.membership;
  const certificates = await recordsIn(stage, collections.certificates(member.id));
  return {
    id: member.id,
    cover: coverChanges(member, days),
    policyNumber: term?.policyNumber ?? null,
    chargeDate: term?.chargeDate ?? null,
    certificates: certificates.map(({ month, policyNumber }) => `${month} ${policyNumber}`),
    referenceCode: member.referenceCode,
    verificationCode: member.verificationCode,
    verification: await verify(stage, member.verificationCode),
    files: await filesOf(stage, member),
  };
}

/** Where the QR on the demo customer's certificate leads, and what a stranger is told there. */
async function scanCertificate(stage: Stage) {
  const { uid } = await stage.services.auth.getUserByEmail(DEMO_ACCOUNTS.customer);
  const pdf = await download(stage, uid, `/files/certificates/${uid}/${monthOf(stage.today)}`);
  const { pathname } = new URL(await qrInPdf(pdf));
  return { pathname, verification: await verify(stage, pathname.split('/').at(-1)!) };
}

export const creditsIn = async (statement: string) =>
  (await statementIn(statement)).credits.map(({ credit }) => credit);

async function verdictsOn(stage: Stage, statement: string) {
  const credits = await creditsIn(statement);
  const matches = await stage.call('system', 'matchStatement', { credits });
  return matches.map(({ verdict, outcome }) => ({ verdict, outcome }));
}

/** What no upgrade may change, as the running code sees it. */
export async function factsOf(stage: Stage, statement: string) {
  const days = Array.from({ length: DAYS.back + DAYS.ahead }, (_, at) =>
    addDays(stage.today, at - DAYS.back),
  );
  const members = await recordsIn(stage, collections.members);
  return {
    members: await Promise.all(members.map((member) => factsOfMember(stage, member, days))),
    printedQr: await scanCertificate(stage),
    statementRows: await verdictsOn(stage, statement),
  };
}

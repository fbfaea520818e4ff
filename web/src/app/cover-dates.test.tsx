// One name is one date, whoever reads it. The screens belong to four features, so the test is here.
import { paidThroughOf } from '@cobijo/domain/cover/certificates/certificate-plan';
import { verificationOf } from '@cobijo/domain/cover/verification/verification';
import { standingOn } from '@cobijo/domain/membership/standing';
import type { LedgerMovement, Term } from '@cobijo/domain/membership/types';
import type { Member } from '@cobijo/domain/people/members/records';
import { PORTFOLIO_COLUMNS, portfolioRowOf } from '@cobijo/domain/producers/export-tables';
import { insuredRowOf } from '@cobijo/domain/producers/insured-row';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import {
  ANCHOR,
  FIRST,
  membershipOf,
  opening,
  payment,
  period,
  termFrom,
} from '@cobijo/domain/testing/histories';
import { render, within } from '@testing-library/react';
import type { ReactNode } from 'react';
import { MemoryRouter } from 'react-router-dom';
import { expect, test, vi } from 'vitest';
import { PlanCard } from '@/features/customer/account/home/plan-card';
import { InsuredTable } from '@/features/producer/portal/insured-table';
import { CertificateStatus } from '@/features/public/verification/certificate-status';
import { Answers } from '@/features/staff/members/answers/answers';
import { MemberTable } from '@/features/staff/members/list/member-table';

const now = vi.hoisted(() => ({ today: '', member: {} }));
vi.mock('@/lib/use-today', () => ({ useToday: () => now.today }));
vi.mock('@/lib/session/session', () => ({
  useMember: () => now.member,
  useSession: () => ({ status: 'signed-out' }),
}));
vi.mock('@/lib/call-operation', () => ({}));
vi.mock('@/lib/live/use-live-record', () => ({ useLiveRecord: () => ({ status: 'loading' }) }));

function memberWith(ledger: LedgerMovement[], term: Term) {
  const person = { id: 'ana', firstName: 'Ana', lastName: 'Paz', cuil: '', phone: '' };
  const membership = membershipOf(ledger, { terms: [term] });
  return { ...person, family: [] as Member['family'], terms: [term], membership } as Member;
}

/** What a screen shows under a name, in a list of facts or in a table. */
function shown(screen: ReactNode, name: string) {
  const { container } = render(<MemoryRouter>{screen}</MemoryRouter>);
  const cell = container.querySelector(`td[data-label="${name}"]`);
  return (cell ?? within(container).queryByText(name)?.nextElementSibling)?.textContent;
}

const monthly = memberWith([FIRST], termFrom(ANCHOR));
const ending = { reason: 'cancellation', endsOn: '2027-04-01' } as const;
const yearCut = memberWith([payment(ANCHOR, [period('annual')])], termFrom(ANCHOR, { ending }));
const leavingInGrace = memberWith([payment('2027-02-10')], termFrom('2027-02-10', { ending }));
const imported = memberWith(
  [opening(ANCHOR)],
  termFrom('2027-03-15', { startsOn: ANCHOR, enteredOn: null }),
);

test.each([
  ['active', monthly, '2027-02-10', '28/02/2027', '30/03/2027'],
  ['in grace', monthly, '2027-03-05', '28/02/2027', '30/03/2027'],
  ['suspended', monthly, '2027-04-10', '28/02/2027', '30/03/2027'],
  ['cancelled with a year paid', yearCut, '2027-03-20', '31/03/2027', '31/03/2027'],
  ['cancelled in grace', leavingInGrace, '2027-03-20', '10/03/2027', '31/03/2027'],
  ['imported', imported, '2027-02-10', '15/03/2027', '14/04/2027'],
])('a member who is %s has the same dates everywhere', (_, member, today, due, covered) => {
  Object.assign(now, { today, member });
  const standing = standingOn(member.membership, today);
  if (!('term' in standing)) throw new Error('The member has no policy');
  const row = insuredRowOf(member);
  const column = PORTFOLIO_COLUMNS.find(({ heading }) => heading === 'Vencimiento')!;
  const account = <PlanCard standing={standing} />;
  const file = <Answers member={member} />;
  const check = <CertificateStatus verification={verificationOf(member, today)!} time="10:00" />;

  expect({
    account: shown(account, 'Vencimiento'),
    file: shown(file, 'Vencimiento'),
    list: shown(<MemberTable members={[member]} />, 'Vencimiento'),
    producer: shown(<InsuredTable rows={[row]} />, 'Vencimiento'),
    download: formatDay(String(column.valueOf(portfolioRowOf(row, today)))),
    certificate: formatDay(paidThroughOf(standing.term)),
  }).toEqual({
    account: due,
    file: due,
    list: due,
    producer: due,
    download: due,
    certificate: due,
  });

  const isUpToDate = standing.state === 'active' && !standing.term.ending;
  expect([account, file, check].map((screen) => shown(screen, 'Cubierto hasta'))).toEqual([
    isUpToDate ? undefined : covered,
    covered,
    covered,
  ]);
});

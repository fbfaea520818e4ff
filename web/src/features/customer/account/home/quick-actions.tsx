import { pharmacyDiscountOn } from '@cobijo/domain/cover/benefits/pharmacy';
import { currentRelatives } from '@cobijo/domain/cover/family/family-cover';
import { stateOn } from '@cobijo/domain/membership/standing';
import { isCovered } from '@cobijo/domain/membership/states';
import type { Member } from '@cobijo/domain/people/members/records';
import { HOLDER } from '@cobijo/domain/people/members/relative';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { consultationLink, linkCarriesCode } from '@/lib/consultation-link';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { ActionLinks } from './action-links';

const NEEDS_COVER = 'Requiere cobertura';

/** The holder's, since no relative's discount starts earlier. */
function caveatsOn(member: Member, today: Day) {
  const discount = pharmacyDiscountOn(member, HOLDER, today);
  switch (discount.status) {
    case 'no-cover':
      return { doctor: NEEDS_COVER, pharmacy: NEEDS_COVER };
    case 'waiting':
      return { pharmacy: `Desde el ${formatDay(discount.from)}` };
    case 'ends-first':
      return { pharmacy: 'No llega a regir' };
    case 'available':
    case 'unknown-entry':
      return {};
  }
}

export function QuickActions() {
  const member = useMember();
  const today = useToday();
  const hasFamily = currentRelatives(member, today).length > 0;
  const openClaims = member.claims?.filter(({ isOpen }) => isOpen).length ?? 0;
  // With nobody to choose from and nothing to explain, the consultation itself opens.
  const consultation =
    !hasFamily &&
    isCovered(stateOn(member.membership, today)) &&
    (!!member.cardCode || !linkCarriesCode) &&
    consultationLink(member.cardCode);
  return (
    <ActionLinks
      hasFamily={hasFamily}
      openClaims={openClaims}
      consultation={consultation}
      caveats={caveatsOn(member, today)}
    />
  );
}

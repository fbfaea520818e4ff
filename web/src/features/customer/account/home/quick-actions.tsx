import { currentRelatives } from '@cobijo/domain/cover/family/family-cover';
import { stateOn } from '@cobijo/domain/membership/standing';
import { isCovered } from '@cobijo/domain/membership/states';
import { consultationLink, linkCarriesCode } from '@/lib/consultation-link';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { ActionLinks } from './action-links';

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
  return <ActionLinks hasFamily={hasFamily} openClaims={openClaims} consultation={consultation} />;
}

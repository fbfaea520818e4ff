import { onlyCares } from '@cobijo/domain/people/members/care';
import { fullName, type Member } from '@cobijo/domain/people/members/records';

/** What staff see in place of a bare e-mail, which a holder may not have. */
export function contactLineOf(member: Member): string {
  const { email, carer } = member;
  if (onlyCares(member)) return `${email} · Solo administra pólizas de otros`;
  if (!carer) return email || 'Sin acceso propio ni nadie a cargo';
  return [email, `A cargo de ${fullName(carer)}`].filter(Boolean).join(' · ');
}

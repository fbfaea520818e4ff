import { formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import type { Member } from '@cobijo/domain/people/members/records';

/** What the insurer knows a member by. */
export const identifiersOf = ({ cuil, membership }: Member) =>
  [formatCuil(cuil), membership.term?.policyNumber].filter(Boolean).join(' · ');

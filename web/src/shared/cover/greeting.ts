import { fullName, type Member } from '@cobijo/domain/people/members/records';

export const hasDied = ({ membership }: Member) => membership.term?.ending?.reason === 'death';

/** Whoever reads the account of someone who died is not that person, and neither is a carer. */
export function greetingOf(member: Member, isForCarer = false): string {
  if (hasDied(member)) return `Cuenta de ${fullName(member)}`;
  return isForCarer ? `Póliza de ${member.firstName}` : `Hola, ${member.firstName}`;
}

import { fullName, type Member } from '@cobijo/domain/people/members/records';

export const hasDied = ({ membership }: Member) => membership.term?.ending?.reason === 'death';

/** Whoever reads the account of someone who died is not that person. */
export const greetingOf = (member: Member) =>
  hasDied(member) ? `Cuenta de ${fullName(member)}` : `Hola, ${member.firstName}`;

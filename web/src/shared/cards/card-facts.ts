import type { InsuredCardData } from '@cobijo/domain/cover/verification/insured-cards';

/** What goes under the name, on the screen and in the saved image. */
export const factsOn = ({ dni, plan, policyNumber }: InsuredCardData) => [
  { term: 'DNI', value: dni || 'No informado' },
  { term: 'Plan', value: plan },
  { term: 'Póliza', value: policyNumber },
];

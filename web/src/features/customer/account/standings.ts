import type { Standing } from '@cobijo/domain/membership/standing';

export type StandingInTerm = Extract<Standing, { term: unknown }>;
export type SuspendedStanding = Extract<Standing, { state: 'suspended' }>;

/** A term whose every approval was undone never was a policy. */
export const hasPolicy = (standing: Standing): standing is StandingInTerm =>
  'term' in standing && !standing.term.isVoid;

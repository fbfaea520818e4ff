// What a feature declares to have a place on a member's file. `app/composed-screens/member-screen.tsx`
// lists them.
import type { Member } from '@cobijo/domain/people/members/records';
import type { Needed } from '@cobijo/domain/people/staff/permissions';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import type { QueryShape } from '@cobijo/domain/shared/storage/query-shape';
import type { ReactNode } from 'react';

export interface MemberTab {
  /** Its `?ver=` in the address. */
  name: string;
  label: string;
  /** Without it, all staff see the tab. */
  permission?: Needed;
  /** Called only while the tab is open, so a closed one reads nothing. */
  draw: (member: Member) => ReactNode;
}

/** All staff see it, so it says what is open and how it stands, and never why. */
export interface OpenCase {
  id: string;
  title: string;
  status: string;
  detail?: string;
  /** Where it is settled, for those who may. */
  place?: { to: string; permission: Needed };
}

export interface CaseKind<Doc = unknown> {
  /** Finds the member's open records. A kind that the member's own record answers has none. */
  query?: (memberId: string) => QueryShape<Doc>;
  casesOf: (found: { member: Member; records: Doc[]; today: Day }) => OpenCase[];
}

/** Declares a kind of open case. The record's type is checked here, and forgotten by the list. */
export const caseKind = <Doc>(kind: CaseKind<Doc>) => kind as CaseKind;

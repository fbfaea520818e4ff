import { MemberHistory } from '@/features/staff/audit/member-history';
import { claimsTab } from '@/features/staff/claims/member-file/claims-tab';
import { MemberPage } from '@/features/staff/members/member-page';
import * as cases from '@/features/staff/members/summary/case-kinds';
import * as tabs from '@/features/staff/members/tabs';

const CASE_KINDS = [
  cases.paymentsInReview,
  cases.heldPayments,
  cases.requests,
  cases.claims,
  cases.relativesInReview,
  cases.requestedDeclaration,
];

const TABS = [
  tabs.summary(CASE_KINDS),
  tabs.payments,
  claimsTab,
  tabs.details,
  tabs.health,
  tabs.history(MemberHistory),
];

export const MemberScreen = () => <MemberPage tabs={TABS} />;

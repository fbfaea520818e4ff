// A report that is not yet sent. Even its benefit is a health fact, so it travels between screens
// in memory: an address or a navigation's state would stay in the browser's history.
import type { ClaimBenefit } from '@cobijo/domain/cover/claims/records';
import { useNavigate } from 'react-router-dom';
import { privateDrafts } from '@/lib/memory-drafts';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';

export interface ReportStart {
  benefit: ClaimBenefit;
  personId?: string;
  eventOn?: string;
}

/** Apart from the draft, so that a mere choice does not make the browser warn on leaving. */
const starts = new Map<string, ReportStart>();

export const reportDraftName = (memberId: string) => `${memberId}:report`;

export const typedReport = (memberId: string) =>
  privateDrafts.read(reportDraftName(memberId)) as ReportStart | undefined;

export const reportToOpen = (memberId: string) => typedReport(memberId) ?? starts.get(memberId);

export function dropReport(memberId: string) {
  starts.delete(memberId);
  privateDrafts.drop(reportDraftName(memberId));
}

/** Gives a function that opens the form. What was typed there earlier stays, under the new choice. */
export function useStartReport() {
  const { id } = useMember();
  const navigate = useNavigate();
  return (start: ReportStart) => {
    const typed = typedReport(id);
    if (typed) privateDrafts.keep(reportDraftName(id), { ...typed, ...start });
    starts.set(id, start);
    void navigate(paths.reportClaim);
  };
}

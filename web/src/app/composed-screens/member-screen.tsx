import { MemberHistory } from '@/features/staff/audit/member-history';
import { MemberPage } from '@/features/staff/members/member-page';

export const MemberScreen = () => <MemberPage history={MemberHistory} />;

import { fullName } from '@cobijo/domain/people/members/records';
import { Outlet } from 'react-router-dom';
import { useSession } from '@/lib/session/session';
import { accountOwner } from '@/shared/carers/account-owner';
import { AccountOwnerProvider } from '@/ui/account-owner';

/** Wraps every screen that is about one holder. */
export function WhoseAccount() {
  const session = useSession();
  const { member, carer } = session.status === 'signed-in' ? session : {};
  const hasPeople = member && (carer || !!member.caresFor?.length);
  return (
    <AccountOwnerProvider
      owner={hasPeople ? accountOwner({ ...member, name: fullName(member) }, !!carer) : null}
    >
      <Outlet />
    </AccountOwnerProvider>
  );
}

import { paths } from '@/lib/paths';
import type { AccountOwner } from '@/ui/account-owner';

export const accountOwner = (
  { name, firstName }: Pick<AccountOwner, 'name' | 'firstName'>,
  isOther: boolean,
): AccountOwner => ({
  label: isOther ? 'Póliza de' : 'Su propia cuenta',
  name,
  firstName,
  isOther,
  switchTo: paths.people,
});

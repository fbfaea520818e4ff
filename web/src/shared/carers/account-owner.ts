import { paths } from '@/lib/paths';
import type { AccountOwner } from '@/ui/account-owner';

export const accountOwner = (name: string, isOther: boolean): AccountOwner => ({
  label: isOther ? 'Póliza de' : 'Su propia cuenta',
  name,
  isOther,
  switchTo: paths.people,
});

import { ArrowLeft } from 'lucide-react';
import { paths } from '@/lib/paths';
import { Whose } from '@/ui/account-owner';
import { ButtonLink } from '@/ui/button';

export const BackToAccount = () => (
  <ButtonLink to={paths.account} variant="ghost" size="sm" icon={ArrowLeft}>
    <Whose own="Mi cuenta" other="Cuenta de" />
  </ButtonLink>
);

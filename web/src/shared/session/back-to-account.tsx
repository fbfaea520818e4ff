import { ArrowLeft } from 'lucide-react';
import { paths } from '@/lib/paths';
import { ButtonLink } from '@/ui/button';

export const BackToAccount = () => (
  <ButtonLink to={paths.account} variant="ghost" size="sm" icon={ArrowLeft}>
    Mi cuenta
  </ButtonLink>
);

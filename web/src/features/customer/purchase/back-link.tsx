import { ArrowLeft } from 'lucide-react';
import { ButtonLink } from '@/ui/button';

export const BackLink = ({ to, label = 'Volver' }: { to: string; label?: string }) => (
  <ButtonLink to={to} variant="ghost" size="sm" icon={ArrowLeft}>
    {label}
  </ButtonLink>
);

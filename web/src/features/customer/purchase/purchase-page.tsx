import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { paths } from '@/lib/paths';
import { ButtonLink } from '@/ui/button';
import { Page } from '@/ui/page';

const exit = (
  <ButtonLink to={paths.account} variant="ghost" size="sm" icon={X}>
    Salir
  </ButtonLink>
);

export const PurchasePage = ({ title, children }: { title: string; children: ReactNode }) => (
  <Page title={title} actions={exit}>
    {children}
  </Page>
);

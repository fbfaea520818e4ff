import type { ReactNode } from 'react';
import { Main } from '@/ui/main';
import { PageHeading } from '@/ui/page';

interface AdminScreenProps {
  title: string;
  /** The title, unless given. */
  heading?: string;
  lead: string;
  children: ReactNode;
}

export const AdminScreen = ({ title, heading = title, lead, children }: AdminScreenProps) => (
  <Main title={title}>
    <PageHeading title={heading} lead={lead} />
    {children}
  </Main>
);

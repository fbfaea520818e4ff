import type { ComponentProps, ReactNode } from 'react';
import { Main } from '@/ui/main';
import { PageHeading } from '@/ui/page';
import { WorkBar } from './work-bar';

interface StaffScreenProps extends Omit<ComponentProps<typeof PageHeading>, 'title'> {
  /** Names the browser's tab. */
  title: string;
  /** The title, unless given. */
  heading?: string;
  children: ReactNode;
}

/** The frame of every staff screen, beside the sidebar. */
export const StaffScreen = ({ title, heading = title, children, ...rest }: StaffScreenProps) => (
  <Main title={title}>
    <PageHeading title={heading} {...rest} />
    <WorkBar />
    {children}
  </Main>
);

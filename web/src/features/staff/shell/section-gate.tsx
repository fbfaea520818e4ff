import type { Needed } from '@cobijo/domain/people/staff/permissions';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { paths } from '@/lib/paths';
import { useMay } from '@/lib/session/use-may';
import { StaffScreen } from '@/shared/staff/staff-screen';
import { ButtonLink } from '@/ui/button';
import { EmptyState } from '@/ui/states';

interface SectionGateProps {
  label: string;
  permission: Needed;
  children: ReactNode;
}

/** Draws a section's screen only for those who may open it, so no refused listener ever starts. */
export function SectionGate({ label, permission, children }: SectionGateProps) {
  if (useMay(permission)) return children;
  return (
    <StaffScreen title={label}>
      <EmptyState
        icon={Lock}
        title="Su cuenta no tiene permiso para ver esta sección"
        action={<ButtonLink to={paths.admin}>Ir al inicio</ButtonLink>}
      >
        Si la necesita para su trabajo, pídale el acceso a la dirección.
      </EmptyState>
    </StaffScreen>
  );
}

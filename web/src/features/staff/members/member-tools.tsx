import { FileUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { paths } from '@/lib/paths';
import { Permitted } from '@/shared/staff/permitted';
import { ButtonLink } from '@/ui/button';
import { Cluster } from '@/ui/layout';

/** What is done for all members at once. */
export const MemberTools = ({ children }: { children: ReactNode }) => (
  <Cluster gap={2}>
    {children}
    <Permitted to="certificates.manage">
      <ButtonLink to={paths.adminCertificates} variant="secondary" size="sm" icon={FileUp}>
        Subir certificados
      </ButtonLink>
    </Permitted>
  </Cluster>
);

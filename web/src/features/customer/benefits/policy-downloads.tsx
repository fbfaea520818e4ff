import { policyRoutes } from '@cobijo/domain/cover/policies/downloads';
import { FileText } from 'lucide-react';
import { useMember } from '@/lib/session/session';
import { FileButton } from '@/shared/files/file-button';
import { Card } from '@/ui/card';
import { Muted, Stack } from '@/ui/layout';

export function PolicyDownloads() {
  const { id: memberId, terms, membership } = useMember();
  const [latest, ...earlier] = terms
    .filter(({ id }) => !(id === membership.term?.id && membership.term.isVoid))
    .toReversed();
  if (!latest) return null;
  return (
    <Card title="Su póliza" icon={FileText}>
      <Muted small>
        Sus condiciones particulares: personas, topes, cuota, fechas y exclusiones. Para mostrársela
        a otra persona, use la copia sin datos de salud.
      </Muted>
      <Stack gap={2}>
        <FileButton
          mode="download"
          variant="secondary"
          route={policyRoutes.policy(memberId, String(latest.id))}
        >
          Descargar póliza (PDF)
        </FileButton>
        <FileButton
          mode="download"
          variant="ghost"
          route={policyRoutes.policyWithoutHealth(memberId, String(latest.id))}
        >
          Copia sin datos de salud
        </FileButton>
        {earlier.map(({ id, policyNumber }) => (
          <FileButton
            key={id}
            mode="download"
            variant="ghost"
            route={policyRoutes.policy(memberId, String(id))}
          >
            Póliza anterior {policyNumber}
          </FileButton>
        ))}
      </Stack>
    </Card>
  );
}

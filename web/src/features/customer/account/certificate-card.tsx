import { canDownloadCertificate } from '@cobijo/domain/cover/certificates/certificates';
import { queries } from '@cobijo/domain/registry/queries';
import { formatMonth } from '@cobijo/domain/shared/calendar/format';
import { ArrowRight, FileBadge } from 'lucide-react';
import { dataOf } from '@/lib/live/live';
import { useLiveList } from '@/lib/live/use-live-list';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { Cluster, Muted } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { CertificateDownloads } from './certificates/certificate-downloads';
import { NextCertificate } from './certificates/next-certificate';

/** The newest may be withheld, as this month's is from someone no longer covered. */
const CANDIDATES = 3;

export function CertificateCard({ isCovered }: { isCovered: boolean }) {
  const { id, membership } = useMember();
  const today = useToday();
  const certificates = useLiveList(queries.certificatesOf(id), CANDIDATES);
  const hasAny = Boolean(dataOf(certificates)?.rows.length);
  const whyNone =
    membership.term?.ending?.reason === 'death'
      ? 'No hay un certificado vigente.'
      : 'Va a poder descargarlo cuando tenga cobertura.';
  return (
    <Card title="Certificado de cobertura" icon={FileBadge}>
      <LiveView live={certificates}>
        {({ rows }) => {
          const latest = rows.find(({ month }) => canDownloadCertificate(membership, month, today));
          if (!latest) {
            return <p>{isCovered ? 'Su certificado todavía no fue emitido.' : whyNone}</p>;
          }
          return (
            <Cluster justify="between">
              <p>
                {isCovered ? 'Certificado' : 'Su último certificado es el'} de{' '}
                <strong>{formatMonth(latest.month)}</strong>
              </p>
              <CertificateDownloads
                month={latest.month}
                variant={isCovered ? 'primary' : 'secondary'}
              >
                Descargar certificado
              </CertificateDownloads>
            </Cluster>
          );
        }}
      </LiveView>
      {(hasAny || isCovered) && <NextCertificate />}
      <Cluster justify="between">
        <Muted small>Los certificados están disponibles el primer día hábil de cada mes.</Muted>
        {hasAny && (
          <ButtonLink to={paths.certificates} variant="secondary" size="sm" iconAfter={ArrowRight}>
            Ver todos mis certificados
          </ButtonLink>
        )}
      </Cluster>
    </Card>
  );
}

import { canDownloadCertificate } from '@cobijo/domain/cover/certificates/certificates';
import { queries } from '@cobijo/domain/registry/queries';
import { formatMonth } from '@cobijo/domain/shared/calendar/format';
import { ChevronRight } from 'lucide-react';
import { Link } from 'react-router-dom';
import { dataOf } from '@/lib/live/live';
import { useLiveList } from '@/lib/live/use-live-list';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { Whose } from '@/ui/account-owner';
import { Card } from '@/ui/card';
import { Muted, Stack } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { CertificateDownloads } from '../certificates/certificate-downloads';
import { CertificateOutlook } from '../certificates/next-certificate';
import styles from './home.module.css';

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
    <Card title="Certificado de cobertura" className={styles.card}>
      <LiveView live={certificates}>
        {({ rows }) => {
          const latest = rows.find(({ month }) => canDownloadCertificate(membership, month, today));
          if (!latest) {
            return <p>{isCovered ? 'Su certificado todavía no fue emitido.' : whyNone}</p>;
          }
          return (
            <Stack gap={2}>
              <p>
                El último es el de <strong>{formatMonth(latest.month)}</strong>.
              </p>
              <CertificateDownloads month={latest.month} variant="secondary" size="sm">
                Descargar certificado
              </CertificateDownloads>
            </Stack>
          );
        }}
      </LiveView>
      <Muted small>
        Los certificados están disponibles el primer día hábil de cada mes.{' '}
        {(hasAny || isCovered) && <CertificateOutlook />}
      </Muted>
      {hasAny && (
        <Link to={paths.certificates} className={styles.more}>
          <Whose own="Ver todos mis certificados" other="Ver los certificados de" />
          <ChevronRight size={20} />
        </Link>
      )}
    </Card>
  );
}

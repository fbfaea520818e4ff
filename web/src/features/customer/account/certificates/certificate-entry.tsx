import { PLANS } from '@cobijo/domain/catalogue/plans';
import {
  canDownloadCertificate,
  coveredDaysIn,
} from '@cobijo/domain/cover/certificates/certificates';
import type { Certificate } from '@cobijo/domain/cover/certificates/records';
import { formatDay, formatMonth } from '@cobijo/domain/shared/calendar/format';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { Badge } from '@/ui/badge';
import { Muted } from '@/ui/layout';
import { CertificateDownloads } from './certificate-downloads';
import styles from './certificates.module.css';

interface CertificateEntryProps {
  certificate: Certificate;
  /** Alone in a card whose title already names the month. */
  isFeatured?: boolean;
}

/** A certificate's facts, with its download or the reason that it has none. */
export function CertificateEntry({ certificate, isFeatured = false }: CertificateEntryProps) {
  const { membership } = useMember();
  const today = useToday();
  const { month, planId, policyNumber, issuedOn } = certificate;
  const wasCovered = coveredDaysIn(membership, month).length > 0;
  return (
    <div className={styles.entry}>
      <div className={styles.facts}>
        {!isFeatured && <h3>{formatMonth(month)}</h3>}
        <Muted small>
          <span>{PLANS[planId].title}</span> <span>Póliza {policyNumber}</span>{' '}
          <span>Emitido el {formatDay(issuedOn)}</span>
        </Muted>
      </div>
      {canDownloadCertificate(membership, month, today) ? (
        <CertificateDownloads
          month={month}
          variant={isFeatured ? 'primary' : 'secondary'}
          size={isFeatured ? 'md' : 'sm'}
          aria-label={`Descargar el certificado de ${formatMonth(month)}`}
        >
          Descargar
        </CertificateDownloads>
      ) : (
        <Badge>{wasCovered ? 'Disponible con cobertura vigente' : 'Mes sin cobertura'}</Badge>
      )}
    </div>
  );
}

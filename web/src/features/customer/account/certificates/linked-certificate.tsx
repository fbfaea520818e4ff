import { firstDayOf, monthOf, readDay } from '@cobijo/domain/shared/calendar/days';
import { formatMonth } from '@cobijo/domain/shared/calendar/format';
import { collections } from '@cobijo/domain/registry/collections';
import { FileBadge } from 'lucide-react';
import { useSearchParams } from 'react-router-dom';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { useMember } from '@/lib/session/session';
import { Card } from '@/ui/card';
import { LiveView } from '@/ui/live-view';
import { Notice } from '@/ui/notice';
import { CertificateEntry } from './certificate-entry';

/** The month that an e-mail's link names, whichever page of the list it is on. */
export function LinkedCertificate() {
  const { id } = useMember();
  const [parameters] = useSearchParams();
  const firstDay = readDay(firstDayOf(parameters.get('mes') ?? ''));
  const month = firstDay.ok ? monthOf(firstDay.value) : null;
  const linked = useLiveRecord(month === null ? null : collections.certificates(id).doc(month));
  if (month === null) return null;
  return (
    <LiveView live={linked}>
      {(certificate) =>
        certificate ? (
          <Card title={`Certificado de ${formatMonth(month)}`} icon={FileBadge} tone="soft">
            <CertificateEntry certificate={certificate} isFeatured />
          </Card>
        ) : (
          <Notice tone="warning">
            Esta cuenta no tiene un certificado de {formatMonth(month)}.
          </Notice>
        )
      }
    </LiveView>
  );
}

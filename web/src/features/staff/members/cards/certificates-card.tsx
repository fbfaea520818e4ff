import { canDownloadCertificate } from '@cobijo/domain/cover/certificates/certificates';
import { certificateRoutes } from '@cobijo/domain/cover/certificates/downloads';
import { insurerCertificateRoutes } from '@cobijo/domain/insurer/insurer-certificates/downloads';
import type { Member } from '@cobijo/domain/people/members/records';
import { queries } from '@cobijo/domain/registry/queries';
import { formatDay, formatMonth } from '@cobijo/domain/shared/calendar/format';
import { useLiveList } from '@/lib/live/use-live-list';
import { useToday } from '@/lib/use-today';
import { FileButton } from '@/shared/files/file-button';
import { Permitted } from '@/shared/staff/permitted';
import { Badge } from '@/ui/badge';
import { Card } from '@/ui/card';
import { Row, PagedRows, ROWS_PER_PAGE } from './paged-rows';

export function CertificatesCard({ member }: { member: Member }) {
  const today = useToday();
  const certificates = useLiveList(queries.certificatesOf(member.id), ROWS_PER_PAGE);
  return (
    <Card title="Certificados">
      <PagedRows live={certificates} empty="Todavía no tiene ninguno.">
        {({ month, issuedOn }) => (
          <Row
            title={`Certificado de ${formatMonth(month)}`}
            detail={`Emitido el ${formatDay(issuedOn)}`}
          >
            {member.insurerCertificates?.[month] && (
              <Permitted to="certificates.manage">
                <FileButton
                  route={insurerCertificateRoutes.certificateUpload(
                    member.insurerCertificates[month],
                  )}
                  mode="view"
                  variant="ghost"
                  size="sm"
                  aria-label={`Aseguradora, ${formatMonth(month)}`}
                >
                  Aseguradora
                </FileButton>
              </Permitted>
            )}
            {canDownloadCertificate(member.membership, month, today) ? (
              <FileButton
                route={certificateRoutes.certificate(member.id, month)}
                mode="view"
                variant="ghost"
                size="sm"
                aria-label={`Ver certificado de ${formatMonth(month)}`}
              >
                Ver
              </FileButton>
            ) : (
              <Badge>Sin cobertura</Badge>
            )}
          </Row>
        )}
      </PagedRows>
    </Card>
  );
}

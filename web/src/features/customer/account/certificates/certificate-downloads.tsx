import { certificateRoutes } from '@cobijo/domain/cover/certificates/downloads';
import { insurerCertificateRoutes } from '@cobijo/domain/insurer/insurer-certificates/downloads';
import type { Month } from '@cobijo/domain/shared/calendar/days';
import { formatMonth } from '@cobijo/domain/shared/calendar/format';
import { QrCode } from 'lucide-react';
import { useMember } from '@/lib/session/session';
import { FileButton } from '@/shared/files/file-button';
import type { ButtonProps } from '@/ui/button';
import { Cluster } from '@/ui/layout';

/** A month's main download, which takes the props: the insurer's file if there is one, beside ours. */
export function CertificateDownloads({ month, ...main }: ButtonProps & { month: Month }) {
  const { id, insurerCertificates } = useMember();
  const ours = certificateRoutes.certificate(id, month);
  if (!insurerCertificates?.[month]) return <FileButton route={ours} mode="download" {...main} />;
  return (
    <Cluster gap={2}>
      <FileButton
        route={insurerCertificateRoutes.insurerCertificate(id, month)}
        mode="download"
        {...main}
      />
      <FileButton
        route={ours}
        mode="download"
        variant="ghost"
        size={main.size}
        icon={QrCode}
        aria-label={`Versión con QR de ${formatMonth(month)}`}
      >
        Versión con QR
      </FileButton>
    </Cluster>
  );
}

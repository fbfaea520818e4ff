import { queries } from '@cobijo/domain/registry/queries';
import { FileBadge } from 'lucide-react';
import { useLiveList } from '@/lib/live/use-live-list';
import { useMember } from '@/lib/session/session';
import { BackToAccount } from '@/shared/session/back-to-account';
import { Whose } from '@/ui/account-owner';
import { Card } from '@/ui/card';
import { LiveView } from '@/ui/live-view';
import { Page, PageHeading } from '@/ui/page';
import { Pager } from '@/ui/pager';
import { EmptyState } from '@/ui/states';
import { CertificateEntry } from './certificates/certificate-entry';
import styles from './certificates/certificates.module.css';
import { LinkedCertificate } from './certificates/linked-certificate';
import { NextCertificate } from './certificates/next-certificate';

const CERTIFICATES_PER_PAGE = 12;

const noCertificates = (
  <Card>
    <EmptyState title="Todavía no tiene certificados" icon={FileBadge}>
      El primero sale apenas se acredita su primer pago.
    </EmptyState>
  </Card>
);

export function CertificatesPage() {
  const certificates = useLiveList(queries.certificatesOf(useMember().id), CERTIFICATES_PER_PAGE);
  return (
    <Page title="Mis certificados">
      <PageHeading
        back={<BackToAccount />}
        title={<Whose own="Mis certificados" other="Certificados de" />}
        lead="Uno por cada mes con cobertura. Con su QR, una clínica o una farmacia la verifica en el momento."
      />
      <LinkedCertificate />
      <NextCertificate />
      <LiveView live={certificates}>
        {(page) =>
          page.rows.length === 0 ? (
            noCertificates
          ) : (
            <Card title="Certificados emitidos">
              <ul className={styles.list}>
                {page.rows.map((certificate) => (
                  <li key={certificate.id}>
                    <CertificateEntry certificate={certificate} />
                  </li>
                ))}
              </ul>
              <Pager page={page} />
            </Card>
          )
        }
      </LiveView>
    </Page>
  );
}

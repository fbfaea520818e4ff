import { fileRoutes } from '@cobijo/domain/shared/files/routes';
import { ID_PATTERN } from '@cobijo/domain/shared/schema/fields';
import { producerFileRoutes } from '@cobijo/domain/producers/file-routes';
import { downloadCertificate } from '../../features/cover/certificates/download-certificate';
import {
  downloadDeclaration,
  downloadDeclarationForm,
} from '../../features/cover/declarations/download-declaration';
import { downloadEnrolments } from '../../features/insurer/enrolments/download-enrolments';
import {
  downloadCertificateUpload,
  downloadInsurerCertificate,
} from '../../features/insurer/insurer-certificates/download-upload';
import { downloadPaymentReceipt } from '../../features/billing/receipts/download-payment-receipt';
import {
  certificateLink,
  downloadLinkedCertificate,
} from '../../previous-system/api/certificate-link';
import { downloadPersonalData } from '../../features/rights/personal-data/download-personal-data';
import type { Context } from '../../platform/context';
import { downloadPrices } from '../../features/billing/prices/download-prices';
import {
  downloadCommissions,
  downloadCommissionSummary,
  downloadPortfolio,
} from '../../features/producers/downloads';
import { downloadTransferReceipt } from '../../features/billing/transfers/download-transfer-receipt';
import { noSuchFile, type Download } from '../../platform/files/download';

const ID = '([^/]+)';

const ROUTES: [
  pattern: string,
  serve: (context: Context, ...ids: string[]) => Promise<Download>,
][] = [
  ['/prices\\.json', downloadPrices],
  [fileRoutes.declarationForm, downloadDeclarationForm],
  [fileRoutes.declaration(ID, ID), downloadDeclaration],
  [fileRoutes.certificate(ID, ID), downloadCertificate],
  [fileRoutes.insurerCertificate(ID, ID), downloadInsurerCertificate],
  [certificateLink(ID, ID), downloadLinkedCertificate],
  [fileRoutes.certificateUpload(ID), downloadCertificateUpload],
  [fileRoutes.enrolments(ID, ID), downloadEnrolments],
  [fileRoutes.enrolmentsWith(ID, ID, ID), downloadEnrolments],
  [fileRoutes.personalData, downloadPersonalData],
  [fileRoutes.paymentReceipt(ID), downloadPaymentReceipt],
  [fileRoutes.transferReceipt(ID), downloadTransferReceipt],
  [producerFileRoutes.portfolio(ID), downloadPortfolio],
  [producerFileRoutes.commissions(ID, ID), downloadCommissions],
  [producerFileRoutes.commissionSummary(ID), downloadCommissionSummary],
];

export async function findDownload(context: Context, path: string): Promise<Download> {
  for (const [pattern, serve] of ROUTES) {
    const ids = new RegExp(`^${pattern}$`).exec(path)?.slice(1);
    if (ids?.every((id) => ID_PATTERN.test(id))) return serve(context, ...ids);
  }
  throw noSuchFile();
}

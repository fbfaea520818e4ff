import { insurerCertificateSchemas } from '@cobijo/domain/insurer/insurer-certificates/operations';
import type { Operations } from '../../../platform/operation';
import { assignCertificate, removeCertificate } from './move-certificate';
import { uploadCertificate } from './upload-certificate';

export const insurerCertificateOperations: Operations<typeof insurerCertificateSchemas> = {
  uploadCertificate,
  assignCertificate,
  removeCertificate,
};

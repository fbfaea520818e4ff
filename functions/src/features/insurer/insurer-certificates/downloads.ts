import { insurerCertificateRoutes } from '@cobijo/domain/insurer/insurer-certificates/downloads';
import type { Downloads } from '../../../platform/files/download';
import { downloadInsurerCertificate, downloadCertificateUpload } from './download-upload';

export const insurerCertificateDownloads: Downloads<typeof insurerCertificateRoutes> = {
  insurerCertificate: downloadInsurerCertificate,
  certificateUpload: downloadCertificateUpload,
};

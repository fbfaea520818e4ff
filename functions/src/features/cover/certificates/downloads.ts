import { certificateRoutes } from '@cobijo/domain/cover/certificates/downloads';
import type { Downloads } from '../../../platform/files/download';
import { downloadCertificate } from './download-certificate';

export const certificateDownloads: Downloads<typeof certificateRoutes> = {
  certificate: downloadCertificate,
};

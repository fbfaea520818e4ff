import { previousApiRoutes } from '@cobijo/domain/previous-system/api/downloads';
import type { Downloads } from '../../platform/files/download';
import { downloadLinkedCertificate } from './certificate-link';

export const previousApiDownloads: Downloads<typeof previousApiRoutes> = {
  certificateLink: downloadLinkedCertificate,
};

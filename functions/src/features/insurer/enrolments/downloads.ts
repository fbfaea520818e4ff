import { enrolmentRoutes } from '@cobijo/domain/insurer/enrolments/downloads';
import type { Downloads } from '../../../platform/files/download';
import { downloadEnrolments } from './download-enrolments';

export const enrolmentDownloads: Downloads<typeof enrolmentRoutes> = {
  enrolments: downloadEnrolments,
  enrolmentsWith: downloadEnrolments,
};

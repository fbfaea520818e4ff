import { personalDataRoutes } from '@cobijo/domain/rights/personal-data/downloads';
import type { Downloads } from '../../../platform/files/download';
import { downloadPersonalData } from './download-personal-data';

export const personalDataDownloads: Downloads<typeof personalDataRoutes> = {
  personalData: downloadPersonalData,
};

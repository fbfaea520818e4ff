import {
  NO_SETTLEMENT_SETTINGS,
  SETTLEMENT_SETTINGS_PATH,
} from '@cobijo/domain/insurer/settlement/records';
import type { Change } from '../../../platform/change';

export const loadSettings = async (change: Change) =>
  (await change.get(SETTLEMENT_SETTINGS_PATH)) ?? NO_SETTLEMENT_SETTINGS;

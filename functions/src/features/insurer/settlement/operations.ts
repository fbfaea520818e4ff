import type { settlementSchemas } from '@cobijo/domain/insurer/settlement/operations';
import type { Operations } from '../../../platform/operation';
import {
  setAgreement,
  setInsurerAccount,
  setSettledElsewhere,
  withdrawAgreement,
} from './change-settings';

export const settlementOperations: Operations<typeof settlementSchemas> = {
  setAgreement,
  withdrawAgreement,
  setInsurerAccount,
  setSettledElsewhere,
};

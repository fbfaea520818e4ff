import { producerPaySchemas } from '@cobijo/domain/producers/pay/operations';
import type { Operations } from '../../../platform/operation';
import { recordCashHandIn, undoCashHandIn } from './hand-in-cash';
import { saveProducerDetails } from './save-details';
import { recordProducerAccount, setProducerAccount } from './set-account';
import { setCashCeiling } from './set-cash-ceiling';
import { settleEarlierCommissions } from './settle-earlier';
import { quoteCash, takeCash } from './take-cash';

export const producerPayOperations: Operations<typeof producerPaySchemas> = {
  saveProducerDetails,
  setProducerAccount,
  quoteCash,
  takeCash,
  recordProducerAccount,
  setCashCeiling,
  recordCashHandIn,
  undoCashHandIn,
  settleEarlierCommissions,
};

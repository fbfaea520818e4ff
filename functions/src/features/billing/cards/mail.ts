import type { CardMail } from '@cobijo/domain/billing/cards/mail';
import type { Templates } from '../../../platform/mail/template';
import { chargebackLost, chargebackWon } from './chargeback-mail';
import { cardPaymentDeclined } from './declined-mail';
import { cardPartlyRefunded } from './partial-refund-mail';
import {
  debitFailed,
  debitPaused,
  debitResumed,
  debitRetrying,
  debitStopConfirmed,
  debitStopped,
} from './debit-mail';

export const cardTemplates: Templates<CardMail> = {
  'card-payment-declined': cardPaymentDeclined,
  'card-partly-refunded': cardPartlyRefunded,
  'chargeback-won': chargebackWon,
  'chargeback-lost': chargebackLost,
  'debit-retrying': debitRetrying,
  'debit-failed': debitFailed,
  'debit-paused': debitPaused,
  'debit-resumed': debitResumed,
  'debit-stopped': debitStopped,
  'debit-stop-confirmed': debitStopConfirmed,
};

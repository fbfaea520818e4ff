import type { FamilyMail } from '../../cover/family/mail';
import type { Reminder } from '../../cover/terms/reminders';
import type { ProducerMail } from '../../producers/mail';
import type { RequestMail } from '../../rights/requests/mail';
import type { Month } from '../../shared/calendar/days';

/** What an e-mail is about. Its text is written when it is sent, from the records named here. */
export type MailContent =
  | { template: 'verify-address'; memberId: string }
  | {
      template: 'welcome';
      memberId: string;
      termId: number;
      reader: 'buyer' | 'company' | 'producer';
    }
  | {
      template: 'transfer-reported';
      memberId: string;
      transferId: string;
      reader: 'buyer' | 'company';
    }
  | {
      template: 'transfer-approved' | 'transfer-rejected';
      memberId: string;
      transferId: string;
      revision: number;
    }
  | { template: 'payment-receipt'; memberId: string; paymentId: string }
  | { template: 'debit-failed'; memberId: string; subscriptionId: string; detail: string }
  | { template: 'debit-stopped'; memberId: string; subscriptionId: string }
  | ({ template: 'reminder'; memberId: string } & Reminder)
  | { template: 'certificate-ready'; memberId: string; month: Month }
  | { template: 'email-changed'; memberId: string; reader: 'previous' | 'current' }
  | { template: 'declaration-requested'; memberId: string }
  | { template: 'invitation'; memberId: string }
  | FamilyMail
  | { template: 'payment-annulled'; memberId: string; paymentId: string }
  | { template: 'price-notice'; memberId: string; key: string }
  | ProducerMail
  | RequestMail
  /** For any login, whether or not it is a member's. */
  | { template: 'password-reset'; uid: string };

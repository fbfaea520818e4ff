import type { TermMail } from '@cobijo/domain/cover/terms/mail';
import type { Templates } from '../../../platform/mail/template';
import { endingRevoked, termEnded } from './ending-mail';
import { reminder } from './reminder-mail';
import { welcome } from './welcome-mail';

export const termTemplates: Templates<TermMail> = {
  welcome,
  reminder,
  'term-ended': termEnded,
  'ending-revoked': endingRevoked,
};

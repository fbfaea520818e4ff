import { object } from 'yup';
import { id, noInput } from '../../shared/schema/fields';
import type { Mail } from './records';

const resendMailSchema = () => object({ mailId: id() });

export const outboxSchemas = {
  resendMail: resendMailSchema,
  resendAllMail: noInput,
  restoreAddress: () => object({ accountId: id() }),
  restoreOwnAddress: noInput,
};

export interface OutboxResults {
  /** How the message stands after the attempt. */
  resendMail: { status: Mail['status'] };
  resendAllMail: { queued: number; hasMore: boolean };
  restoreAddress: null;
  restoreOwnAddress: null;
}

import { object } from 'yup';
import { id } from '../../shared/schema/fields';
import type { Mail } from './records';

const resendMailSchema = () => object({ mailId: id() });

export const outboxSchemas = {
  resendMail: resendMailSchema,
};

export interface OutboxResults {
  /** How the message stands after the attempt. */
  resendMail: { status: Mail['status'] };
}

import { object } from 'yup';
import { id, oneOf } from '../../shared/schema/fields';
import { CHANNELS, SENDABLES } from './sends';

export const sendSchemas = {
  sendToMember: () =>
    object({ requestId: id(), memberId: id(), what: oneOf(SENDABLES), channel: oneOf(CHANNELS) }),
};

export interface SendResults {
  sendToMember: null;
}

import { object } from 'yup';
import { id } from '../../shared/schema/fields';
import { leadNote } from '../proposals/operations';

export const leadSchemas = { noteLead: () => object({ memberId: id(), note: leadNote() }) };

export interface LeadResults {
  noteLead: null;
}

import { formatPhone } from '../identifiers/phone';

/** A spreadsheet takes a leading `+` for a formula, and bare digits for a number to round. */
export const phoneCell = (phone: string) => formatPhone(phone).replace(/^\+\d+/, '($&)');

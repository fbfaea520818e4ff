import { optionalText } from './fields';

export const MAX_REASON_LENGTH = 300;

/** Why an admin did something, for the audit log. */
export const reasonNote = () => optionalText(MAX_REASON_LENGTH).required('Indique el motivo');

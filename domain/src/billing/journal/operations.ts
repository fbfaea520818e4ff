import { object } from 'yup';
import type { Month } from '../../shared/calendar/days';
import { REQUIRED, textOf } from '../../shared/schema/fields';
import type { RemittancePreview, Unsettled } from './closing';

const aboutMonth = () =>
  object({
    month: textOf<Month>(7)
      .required(REQUIRED)
      .matches(/^20\d\d-(0[1-9]|1[0-2])$/, 'Indique el mes como AAAA-MM'),
  });

export const journalSchemas = { previewClosing: aboutMonth, closeMonth: aboutMonth };

export interface JournalResults {
  previewClosing: {
    /** What `closeMonth` would close, oldest first. */
    months: Month[];
    /** Why it would refuse. */
    problem: string | null;
    unsettled: Unsettled[];
    remittances: RemittancePreview;
  };
  closeMonth: {
    /** Empty for a repeat. */
    closed: Month[];
    /** False while a job has closing steps left to run. */
    isFinished: boolean;
  };
}

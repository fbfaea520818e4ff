import { factsOf } from '@cobijo/domain/cover/claims/claim-types';
import { historyOf } from '@cobijo/domain/cover/claims/footing';
import { reportWarnings } from '@cobijo/domain/cover/claims/warnings';
import { useFormikContext } from 'formik';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { useLedgerToReplay } from '@/shared/billing/use-ledger';
import { TextAreaField } from '@/ui/form/fields';
import { Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { ArticleLink } from '../parts/links';
import styles from './report.module.css';
import { askedIn, reportSchema, type ReportValues } from '@/shared/cover/claims/report-values';

function useWarnings() {
  const member = useMember();
  const today = useToday();
  const ledger = useLedgerToReplay(member);
  const typed = askedIn(useFormikContext<ReportValues>().values, today);
  const schema = reportSchema(today).omit(['description', 'lateReason']);
  if (!schema.isValidSync(typed)) return [];
  const facts = factsOf(schema.cast(typed));
  if (ledger) return reportWarnings(historyOf(member, ledger), facts, today);
  // Until the payments have loaded, nothing can be said of the cover.
  const unknown = historyOf({ ...member, terms: [] }, []);
  return reportWarnings(unknown, facts, today).filter(({ kind }) => kind !== 'cover');
}

/** What the dates imply, said before sending. None of it holds the report back. */
export function ReportWarnings() {
  const warnings = useWarnings();
  return (
    <>
      <Stack gap={3} aria-live="polite" className={styles.warnings}>
        {warnings.map(({ text, article }) => (
          <Notice key={text} action={<ArticleLink id={article} />}>
            {text}
          </Notice>
        ))}
      </Stack>
      {warnings.some(({ kind }) => kind === 'late') && (
        <TextAreaField
          name="lateReason"
          label="¿Por qué no pudo avisar antes?"
          hint="Si ahora no puede, cuéntenoslo después."
          autoComplete="off"
          rows={2}
          optional
        />
      )}
    </>
  );
}

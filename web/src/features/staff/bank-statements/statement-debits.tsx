import type { Statement } from '@cobijo/domain/billing/bank-statements/types';
import { STRAY_DEBIT } from '@cobijo/domain/billing/payouts/match-debit';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney, sumOf } from '@cobijo/domain/shared/money';
import { oneOf } from '@cobijo/domain/shared/schema/fields';
import { CheckCheck } from 'lucide-react';
import { useState } from 'react';
import { object } from 'yup';
import { counted } from '@/lib/counted';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { FormDialog } from '@/ui/form/form-dialog';
import { RadioCardsField } from '@/ui/form/radio-cards-field';
import { Cluster, Muted, Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { Pager } from '@/ui/pager';
import { ErrorState, Loading } from '@/ui/states';
import { LineList } from './line-list';
import styles from './reconciliation.module.css';
import { payFromDebit, useDebits, type DebitEntry } from './use-debits';
import { useLocalPage } from './use-local-page';

const DEBITS_PER_PAGE = 15;

/** In the order in which they are listed. */
const VERDICTS = {
  stray: { label: 'Posible pago doble', tone: 'danger' },
  likely: { label: 'Para revisar', tone: 'warning' },
  unfinished: { label: 'A medio registrar', tone: 'warning' },
  certain: { label: 'Segura', tone: 'success' },
  used: { label: 'Ya registrado', tone: 'neutral' },
  unmatched: { label: 'No es de ningún egreso', tone: 'neutral' },
} as const;

const rankOf = ({ match }: DebitEntry) => Object.keys(VERDICTS).indexOf(match.verdict);

function ChooseDialog({
  entry,
  onPaid,
  onClose,
}: {
  entry: DebitEntry;
  onPaid: () => void;
  onClose: () => void;
}) {
  const { debit, match } = entry;
  const options = match.options.filter(({ problem }) => !problem);
  return (
    <FormDialog
      title={`Débito de ${formatMoney(debit.amount)} del ${formatDay(debit.day)}`}
      initialValues={{ key: '' }}
      schema={object({ key: oneOf(options.map(({ key }) => key)) })}
      submitLabel="Registrar el pago"
      onSubmit={({ key }) => payFromDebit(debit, key, true)}
      successMessage="Pago registrado"
      onSuccess={onPaid}
      onClose={onClose}
    >
      <p>El banco dice: {debit.text}</p>
      <RadioCardsField
        name="key"
        label="Qué pagó"
        options={options.map(({ key, label, isPaid, doubt }) => ({
          value: key,
          label,
          description: [isPaid && 'Ya figura pagado: solo se vincula.', doubt]
            .filter(Boolean)
            .join(' '),
        }))}
      />
    </FormDialog>
  );
}

function DebitRow({
  entry,
  isBusy,
  onChoose,
}: {
  entry: DebitEntry;
  isBusy: boolean;
  onChoose: () => void;
}) {
  const { line, debit, match } = entry;
  const { label, tone } = VERDICTS[match.verdict];
  const [best] = match.options;
  return (
    <li className={styles.credit}>
      <div className={styles.bank}>
        <div>
          <p className={styles.amount}>{formatMoney(0 - debit.amount)}</p>
          <Muted small>
            {formatDay(debit.day)} · línea {line}
          </Muted>
        </div>
        <Muted small>
          {debit.text}
          {debit.reference && ` · ref. ${debit.reference}`}
        </Muted>
      </div>
      <div className={styles.match}>
        <Cluster gap={2}>
          <Badge tone={tone}>{label}</Badge>
          {best && <span className={styles.name}>{best.label}</span>}
        </Cluster>
        {match.verdict === 'stray' && <Muted small>{STRAY_DEBIT}</Muted>}
        {best?.isPaid && <Muted small>Ya figura pagado: solo se vincula.</Muted>}
        {best && <Muted small>{best.problem ?? best.doubt}</Muted>}
      </div>
      {match.verdict === 'likely' && match.options.some(({ problem }) => !problem) && (
        <Button variant="secondary" size="sm" disabled={isBusy} onClick={onChoose}>
          Resolver<span className="visually-hidden"> el débito de la línea {line}</span>
        </Button>
      )}
    </li>
  );
}

/** The statement's debits, against the payouts. Fees and taxes match nothing, and are left alone. */
export function StatementDebits({ debits, unreadable }: NonNullable<Statement['outgoing']>) {
  const { entries, sure, report, matching, applying } = useDebits(debits);
  const [choosing, setChoosing] = useState<DebitEntry | null>(null);
  const [showsAll, setShowsAll] = useState(false);
  const others = (entries ?? []).filter(({ match }) => match.verdict === 'unmatched').length;
  const listed = (entries ?? []).filter(({ match }) => showsAll || match.verdict !== 'unmatched');
  const page = useLocalPage(
    listed.toSorted((a, b) => rankOf(a) - rankOf(b)),
    DEBITS_PER_PAGE,
  );
  const total = formatMoney(sumOf(debits.map(({ debit }) => debit.amount)));
  const refusal = matching.refusal ?? applying.refusal;
  return (
    <Stack gap={3}>
      <Card title={`${counted(debits.length, 'débito', 'débitos')} por ${total}`}>
        <Stack gap={3} aria-live="polite">
          {refusal && (
            <ErrorState
              title="No pudimos revisar los débitos"
              onRetry={() => {
                applying.clearRefusal();
                matching.run();
              }}
            >
              {refusal.message}
            </ErrorState>
          )}
          {!entries && !refusal && <Loading label="Buscando sus egresos..." />}
          {!!report?.done && (
            <Notice tone="success">
              {counted(report.done, 'débito registrado', 'débitos registrados')}.
            </Notice>
          )}
          {!!report?.failures.length && (
            <Notice
              tone="danger"
              title={counted(
                report.failures.length,
                'débito no se registró',
                'débitos no se registraron',
              )}
            >
              <LineList lines={report.failures} />
            </Notice>
          )}
          {entries && (
            <Cluster justify="between">
              {sure.length > 0 ? (
                <Button icon={CheckCheck} busy={applying.isRunning} onClick={() => applying.run()}>
                  Registrar {counted(sure.length, 'egreso seguro', 'egresos seguros')}
                </Button>
              ) : (
                <Muted>No hay egresos seguros por registrar.</Muted>
              )}
              {others > 0 && (
                <Button
                  variant="ghost"
                  size="sm"
                  aria-pressed={showsAll}
                  onClick={() => setShowsAll(!showsAll)}
                >
                  Ver {counted(others, 'débito', 'débitos')} sin egreso
                </Button>
              )}
            </Cluster>
          )}
          {unreadable.length > 0 && (
            <Notice
              tone="warning"
              title={counted(
                unreadable.length,
                'débito no se pudo leer',
                'débitos no se pudieron leer',
              )}
            >
              <LineList lines={unreadable} />
            </Notice>
          )}
        </Stack>
      </Card>
      {page.rows.length > 0 && (
        <ul className={styles.credits} aria-label="Débitos">
          {page.rows.map((entry, at) => (
            <DebitRow
              key={`${entry.line}-${at}`}
              entry={entry}
              isBusy={applying.isRunning}
              onChoose={() => setChoosing(entry)}
            />
          ))}
        </ul>
      )}
      <Pager page={page} />
      {choosing && (
        <ChooseDialog
          entry={choosing}
          onPaid={() => matching.run()}
          onClose={() => setChoosing(null)}
        />
      )}
    </Stack>
  );
}

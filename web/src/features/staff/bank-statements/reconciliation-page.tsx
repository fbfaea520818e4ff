import { MAX_STATEMENT_MEGABYTES } from '@cobijo/domain/billing/bank-statements/limits';
import { StaffScreen } from '@/shared/staff/staff-screen';
import { Card } from '@/ui/card';
import { FilePicker } from '@/ui/file-picker';
import { ProgressBar } from '@/ui/progress-bar';
import { ErrorState, Loading } from '@/ui/states';
import { ColumnMapper } from './column-mapper';
import { DayOrderQuestion } from './day-order-question';
import styles from './reconciliation.module.css';
import { SampleLink } from './sample-link';
import { StatementPreview } from './statement-preview';
import { useStatement } from './use-statement';

type Statement = ReturnType<typeof useStatement>;

const HowItWorks = () => (
  <Card title="Cómo funciona" tone="soft">
    <ol className={styles.steps}>
      <li>Descargue los movimientos de la cuenta desde el banco y cárguelos sin modificarlos.</li>
      <li>Revise a quién corresponde cada crédito. Hasta acá no cambia nada.</li>
      <li>Apruebe las coincidencias seguras con un clic y resuelva el resto a mano.</li>
    </ol>
    <p>
      Puede cargar el mismo extracto, o uno que se superponga: cada movimiento cuenta una sola vez.
    </p>
    <SampleLink />
  </Card>
);

function CurrentStep({ file, step, open, reopen }: Statement) {
  switch (step.status) {
    case 'empty':
    case 'refused':
      return <HowItWorks />;
    case 'reading':
      return <Loading label="Leyendo el extracto..." />;
    case 'matching':
      return <ProgressBar label="Buscando coincidencias" value={step.progress} />;
    case 'failed':
      return (
        <ErrorState title="No pudimos revisar el extracto" onRetry={reopen}>
          {step.message}
        </ErrorState>
      );
    case 'unknown-layout':
      return <ColumnMapper columns={step.columns} onSaved={reopen} />;
    case 'unclear-days':
      return <DayOrderQuestion {...step} onAnswer={(order) => open(file, order)} />;
    case 'matched':
      return <StatementPreview {...step} onReload={reopen} />;
  }
}

export function ReconciliationPage() {
  const statement = useStatement();
  const { file, step, open } = statement;
  return (
    <StaffScreen
      title="Conciliación"
      heading="Conciliación bancaria"
      lead="Cargue el extracto y vea a qué titular corresponde cada crédito, y qué egresos se pagaron."
    >
      <FilePicker
        label="Extracto del banco"
        hint={`CSV, Excel (.xlsx o .xls) o texto, de hasta ${MAX_STATEMENT_MEGABYTES} MB y 50.000 filas.`}
        accept=".csv,.xlsx,.xls,.txt,.tsv,.htm,.html"
        file={file}
        onChange={open}
        error={step.status === 'refused' ? step.message : null}
      />
      <CurrentStep {...statement} />
    </StaffScreen>
  );
}

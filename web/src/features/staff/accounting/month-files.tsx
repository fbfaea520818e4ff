import type { Month } from '@cobijo/domain/shared/calendar/days';
import { Cluster, Muted } from '@/ui/layout';
import { Loading } from '@/ui/states';
import { MonthFileButtons, MONTH_FILE_NAMES } from '@/shared/exports/month-file-buttons';
import styles from './accounting.module.css';

const FILES = [
  { table: 'journal', purpose: 'Para el contador: cada asiento, con su debe y su haber.' },
  { table: 'insurerMovements', purpose: 'Para la aseguradora: altas, bajas y cambios.' },
  { table: 'insurerSettlement', purpose: 'Para la aseguradora: el neto a rendir.' },
] as const;

/** The journal is final from the closing. The insurer's files are made in the steps that follow it. */
export const MonthFiles = ({ month, isFinished }: { month: Month; isFinished: boolean }) => (
  <>
    <ul className={styles.files}>
      {FILES.filter(({ table }) => isFinished || table === 'journal').map(({ table, purpose }) => (
        <Cluster as="li" key={table} justify="between" gap={2}>
          <div>
            <strong>{MONTH_FILE_NAMES[table]}</strong>
            <Muted small>{purpose}</Muted>
          </div>
          <MonthFileButtons table={table} month={month} />
        </Cluster>
      ))}
    </ul>
    {!isFinished && (
      <Loading label="Estamos preparando los archivos de la aseguradora y las liquidaciones. Van a aparecer solos." />
    )}
  </>
);

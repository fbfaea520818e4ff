import type { Month } from '@cobijo/domain/shared/calendar/days';
import { MONTH_NAMES } from '@cobijo/domain/shared/calendar/format';
import { Upload } from 'lucide-react';
import { useState } from 'react';
import { useSession } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { Select } from '@/ui/form/controls';
import styles from '../certificates.module.css';
import { clearBatch, isPending, startBatch, useBatch } from './batch';
import { BatchReport } from './batch-report';
import { FileChooser } from './file-chooser';

const MONTHS = MONTH_NAMES.map((name, index) => ({
  value: String(index + 1).padStart(2, '0'),
  label: name.charAt(0).toUpperCase() + name.slice(1),
}));
const YEARS_AROUND = [1, 0, -1, -2, -3];

interface UploadCardProps {
  month: Month;
  onMonthChange: (month: Month) => void;
}

export function UploadCard({ month, onMonthChange }: UploadCardProps) {
  const session = useSession();
  const uid = session.status === 'signed-in' ? session.uid : '';
  const batch = useBatch(uid);
  const [isChoosing, setChoosing] = useState(false);
  const [year, monthNumber] = [month.slice(0, 4), month.slice(5)];
  const thisYear = Number(useToday().slice(0, 4));
  const years = new Set([...YEARS_AROUND.map((offset) => String(thisYear + offset)), year]);
  return (
    <Card title="Mes de los certificados">
      <div className={styles.period}>
        <Select
          label="Mes"
          options={MONTHS}
          value={monthNumber}
          onChange={({ target }) => onMonthChange(`${year}-${target.value}`)}
        />
        <Select
          label="Año"
          options={[...years].map((value) => ({ value, label: value }))}
          value={year}
          onChange={({ target }) => onMonthChange(`${target.value}-${monthNumber}`)}
        />
        {!isChoosing && !batch?.items.some(isPending) && (
          <Button icon={Upload} onClick={() => setChoosing(true)}>
            Subir certificados
          </Button>
        )}
      </div>
      {isChoosing ? (
        <FileChooser
          month={month}
          onCancel={() => setChoosing(false)}
          onConfirm={(files, mayReplace) => {
            startBatch({ uid, month, mayReplace }, files);
            setChoosing(false);
          }}
        />
      ) : (
        batch && <BatchReport batch={batch} onDismiss={clearBatch} />
      )}
    </Card>
  );
}

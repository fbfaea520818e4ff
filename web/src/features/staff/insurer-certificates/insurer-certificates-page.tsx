import { firstDayOf, monthOf, readDay } from '@cobijo/domain/shared/calendar/days';
import { useSearchParams } from 'react-router-dom';
import { useToday } from '@/lib/use-today';
import { StaffScreen } from '@/shared/staff/staff-screen';
import { useOpenedWork } from '@/shared/staff/use-work-list';
import styles from './certificates.module.css';
import { AssignedList } from './lists/assigned-list';
import { LackingList } from './lists/lacking-list';
import { WaitingList } from './lists/waiting-list';
import { UploadDialogs } from './upload-dialogs';
import { UploadCard } from './upload/upload-card';

export function InsurerCertificatesPage() {
  const today = useToday();
  const [parameters, setParameters] = useSearchParams();
  const firstDay = readDay(firstDayOf(parameters.get('mes') ?? ''));
  const month = monthOf(firstDay.ok ? firstDay.value : today);
  const isOneItem = useOpenedWork() !== null;
  return (
    <StaffScreen
      title="Certificados"
      lead="Los PDF de la aseguradora. Cada titular ve el suyo junto al nuestro, desde el primer día hábil del mes."
    >
      {!isOneItem && (
        <UploadCard
          month={month}
          onMonthChange={(mes) => setParameters({ mes }, { replace: true })}
        />
      )}
      <UploadDialogs>
        <WaitingList />
        {!isOneItem && (
          <div className={styles.lists}>
            <LackingList month={month} />
            <AssignedList month={month} />
          </div>
        )}
      </UploadDialogs>
    </StaffScreen>
  );
}

import { formatLongDay } from '@cobijo/domain/shared/calendar/format';
import { useToday } from '@/lib/use-today';
import { AdminScreen } from './admin-screen';
import { Attention } from './home/attention';
import styles from './home/home.module.css';
import { MembersByState } from './home/members-by-state';
import { Takings } from './home/takings';

export function AdminHomePage() {
  const today = useToday();
  return (
    <AdminScreen
      title="Administración"
      heading="Bienvenido al panel de administrador"
      lead={`Hoy es ${formatLongDay(today)}.`}
    >
      <Attention />
      <div className={styles.figures}>
        <MembersByState />
        <Takings today={today} />
      </div>
    </AdminScreen>
  );
}

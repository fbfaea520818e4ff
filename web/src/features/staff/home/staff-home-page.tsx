import { formatLongDay } from '@cobijo/domain/shared/calendar/format';
import { useToday } from '@/lib/use-today';
import { AdminScreen } from '@/shared/staff/staff-screen';
import { Attention } from './waiting-tiles';
import styles from './home.module.css';
import { MembersByState } from './members-by-state';
import { Takings } from './takings';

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

import { formatLongDay } from '@cobijo/domain/shared/calendar/format';
import { useToday } from '@/lib/use-today';
import { Permitted } from '@/shared/staff/permitted';
import { StaffScreen } from '@/shared/staff/staff-screen';
import styles from './home.module.css';
import { MembersByState } from './members-by-state';
import { Takings } from './takings';
import { WorkQueue } from './work-queue';

export function StaffHomePage() {
  const today = useToday();
  return (
    <StaffScreen
      title="Administración"
      heading="Bienvenido al panel de administrador"
      lead={`Hoy es ${formatLongDay(today)}.`}
    >
      <div className={styles.columns}>
        <WorkQueue />
        <div className={styles.figures}>
          <Permitted to="money.manage">
            <Takings today={today} />
          </Permitted>
          <MembersByState />
        </div>
      </div>
    </StaffScreen>
  );
}

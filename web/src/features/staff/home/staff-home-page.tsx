import { formatLongDay } from '@cobijo/domain/shared/calendar/format';
import { useToday } from '@/lib/use-today';
import { StaffScreen } from '@/shared/staff/staff-screen';
import styles from './home.module.css';
import { MembersByState } from './members-by-state';
import { Takings } from './takings';
import { WaitingTiles } from './waiting-tiles';

export function StaffHomePage() {
  const today = useToday();
  return (
    <StaffScreen
      title="Administración"
      heading="Bienvenido al panel de administrador"
      lead={`Hoy es ${formatLongDay(today)}.`}
    >
      <WaitingTiles />
      <div className={styles.figures}>
        <MembersByState />
        <Takings today={today} />
      </div>
    </StaffScreen>
  );
}

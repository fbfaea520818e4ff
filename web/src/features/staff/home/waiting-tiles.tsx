import type { QueryShape } from '@cobijo/domain/shared/storage/query-shape';
import { CalendarClock, type LucideIcon } from 'lucide-react';
import { useId } from 'react';
import { useOutletContext, Link } from 'react-router-dom';
import { formatCount } from '@/lib/counted';
import { dataOf, type Live } from '@/lib/live/live';
import { useLiveCount } from '@/lib/live/use-live-count';
import { paths } from '@/lib/paths';
import { useRecentlyFailedRuns } from '@/shared/staff/job-runs';
import { Permitted } from '@/shared/staff/permitted';
import { addressOfSection, type StaffSection } from '@/shared/staff/staff-section';
import { useActivity } from '@/shared/staff/use-activity';
import { Stack } from '@/ui/layout';
import styles from './home.module.css';

interface TileProps {
  to: string;
  title: string;
  icon: LucideIcon;
}

const UNREADY = { loading: 'Cargando...', offline: 'Sin conexión', error: 'No se pudo contar' };

const Tile = ({ to, title, icon: Icon, count }: TileProps & { count: Live<number> }) => (
  <li>
    <Link to={to} className={styles.tile} data-waiting={Boolean(dataOf(count))}>
      {count.status === 'ready' ? (
        <strong className={styles.figure}>{formatCount(count.data)}</strong>
      ) : (
        <span className={styles.unready}>{UNREADY[count.status]}</span>
      )}
      <Icon size={22} />
      <span className={styles.tileTitle}>{title}</span>
    </Link>
  </li>
);

const CountedTile = ({ query, ...tile }: TileProps & { query: QueryShape<unknown> }) => (
  <Tile {...tile} count={useLiveCount(query, useActivity())} />
);

const FailedRunsTile = () => (
  <Tile
    to={paths.adminJobs}
    title="Tareas recientes con fallas"
    icon={CalendarClock}
    count={useRecentlyFailedRuns()}
  />
);

export function WaitingTiles() {
  const titleId = useId();
  const sections = useOutletContext<StaffSection[]>();
  return (
    <Stack as="section" gap={3} aria-labelledby={titleId}>
      <h2 id={titleId}>Para atender</h2>
      <ul className={styles.tiles}>
        {sections.map((section) => {
          const { icon, waiting } = section;
          const to = addressOfSection(section);
          return to && waiting && <CountedTile key={to} to={to} icon={icon} {...waiting} />;
        })}
        <Permitted to="jobs.manage">
          <FailedRunsTile />
        </Permitted>
      </ul>
    </Stack>
  );
}

import { collections } from '@cobijo/domain/registry/collections';
import {
  BadgePercent,
  Banknote,
  ClockAlert,
  FolderDown,
  History,
  Package,
  Send,
  UserRound,
  Users,
} from 'lucide-react';
import { useLocation } from 'react-router-dom';
import { dataOf } from '@/lib/live/live';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { paths } from '@/lib/paths';
import styles from '@/shared/producers/producers.module.css';
import { useLogout } from '@/shared/session/use-logout';
import { Sidebar, SidebarEntry, SidebarGroup } from '@/ui/sidebar';
import { SEARCH_PARAMETER, useRecentSearches } from './recent-searches';

const SECTIONS = [
  { to: paths.producerHome, label: 'Asegurados', icon: Users },
  { to: paths.producerLeads, label: 'Propuestas', icon: Send },
  { to: paths.producerProducts, label: 'Productos', icon: Package },
  { to: paths.producerOverdue, label: 'Lista de mora', icon: ClockAlert },
  { to: paths.producerCommissions, label: 'Comisiones', icon: BadgePercent },
  { to: paths.producerCash, label: 'Efectivo', icon: Banknote },
  { to: paths.producerExports, label: 'Exportaciones', icon: FolderDown },
  { to: paths.producerDetails, label: 'Mis datos', icon: UserRound },
];

const searchFor = (text: string) =>
  `${paths.producerHome}?${SEARCH_PARAMETER}=${encodeURIComponent(text)}`;

export function PortalSidebar({ producerId }: { producerId: string }) {
  const { pathname } = useLocation();
  const searches = useRecentSearches(producerId);
  const logout = useLogout();
  const balance = dataOf(useLiveRecord(collections.producerBalances.doc(producerId)));
  // Whoever was ever allowed cash keeps their receipts.
  const sections = SECTIONS.filter(({ to }) => to !== paths.producerCash || balance?.receiptBook);
  return (
    <Sidebar
      home={paths.producerHome}
      label="Portal de productores"
      exitLabel="Cerrar sesión"
      onExit={logout}
    >
      <SidebarGroup>
        {sections.map(({ to, label, icon }) => (
          <SidebarEntry key={to} to={to} icon={icon} isCurrent={pathname === to}>
            {label}
          </SidebarEntry>
        ))}
      </SidebarGroup>
      <SidebarGroup title="Búsquedas recientes">
        {searches.map((text) => (
          <SidebarEntry key={text} to={searchFor(text)} icon={History}>
            <span className={styles.clipped}>{text}</span>
          </SidebarEntry>
        ))}
        {searches.length === 0 && (
          <SidebarEntry to={null} icon={History}>
            Ninguna todavía
          </SidebarEntry>
        )}
      </SidebarGroup>
    </Sidebar>
  );
}

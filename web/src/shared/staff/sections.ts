import { queries } from '@cobijo/domain/registry/queries';
import type { QueryShape } from '@cobijo/domain/shared/storage/query-shape';
import {
  ArrowLeftRight,
  CalendarClock,
  ClipboardList,
  FileUp,
  HandCoins,
  Handshake,
  House,
  Landmark,
  Mail,
  ScrollText,
  ShieldCheck,
  Tags,
  Users,
  UsersRound,
  type LucideIcon,
} from 'lucide-react';
import { paths } from '@/lib/paths';

export interface Section {
  /** Null for one that is announced and not built. */
  to: string | null;
  label: string;
  icon: LucideIcon;
  /** What waits for an admin there. It is counted in the sidebar and on the home page. */
  attention?: { title: string; query: QueryShape<unknown> };
}

export const SECTION_GROUPS: { title: string | null; sections: Section[] }[] = [
  { title: null, sections: [{ to: paths.admin, label: 'Inicio', icon: House }] },
  {
    title: 'Cobros',
    sections: [
      {
        to: paths.adminTransfers,
        label: 'Transferencias',
        icon: ArrowLeftRight,
        attention: { title: 'Transferencias pendientes', query: queries.pendingTransfers() },
      },
      { to: paths.adminReconciliation, label: 'Conciliación', icon: Landmark },
      {
        to: paths.adminHeld,
        label: 'Pagos retenidos',
        icon: HandCoins,
        attention: { title: 'Pagos por resolver', query: queries.openHeldPayments() },
      },
      { to: paths.adminPrices, label: 'Precios', icon: Tags },
    ],
  },
  {
    title: 'Titulares',
    sections: [
      { to: paths.adminUsers, label: 'Usuarios', icon: Users },
      {
        to: paths.adminRequests,
        label: 'Solicitudes',
        icon: ClipboardList,
        attention: { title: 'Solicitudes y reintegros', query: queries.pendingRequests() },
      },
      {
        to: paths.adminFamily,
        label: 'Familiares',
        icon: UsersRound,
        attention: { title: 'Familias con altas por aprobar', query: queries.familiesWaiting() },
      },
      {
        to: paths.adminCertificates,
        label: 'Certificados',
        icon: FileUp,
        attention: {
          title: 'Certificados por asignar',
          query: queries.waitingCertificateUploads(),
        },
      },
      {
        to: paths.adminProducers,
        label: 'Productores',
        icon: Handshake,
        attention: { title: 'Productores por aprobar', query: queries.pendingProducers() },
      },
      { to: null, label: 'Coberturas (Próx.)', icon: ShieldCheck },
    ],
  },
  {
    title: 'Sistema',
    sections: [
      {
        to: paths.adminMail,
        label: 'Correos',
        icon: Mail,
        attention: { title: 'Correos sin enviar', query: queries.failingMail() },
      },
      { to: paths.adminJobs, label: 'Tareas', icon: CalendarClock },
      { to: paths.adminAudit, label: 'Auditoría', icon: ScrollText },
    ],
  },
];

export const SECTIONS = SECTION_GROUPS.flatMap(({ sections }) => sections);

/** The section that an address belongs to: the one with the longest start in common. */
export const sectionAt = (pathname: string) =>
  SECTIONS.filter(({ to }) => to && `${pathname}/`.startsWith(`${to}/`)).sort(
    (a, b) => String(b.to).length - String(a.to).length,
  )[0];

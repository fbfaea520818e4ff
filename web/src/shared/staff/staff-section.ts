import type { Needed } from '@cobijo/domain/people/staff/permissions';
import type { QueryShape } from '@cobijo/domain/shared/storage/query-shape';
import type { LucideIcon } from 'lucide-react';
import type { RouteObject } from 'react-router-dom';

/** What a staff feature declares in its `routes.tsx`: its entry in the sidebar, and its screens. */
export interface StaffSection {
  label: string;
  icon: LucideIcon;
  /** Whoever lacks it has no entry in the sidebar, and is told so at its addresses. */
  permission: Needed;
  /** The sidebar links to the first. With none, the entry announces something that is not built. */
  routes: (RouteObject & { path: string })[];
  /** What waits for an admin there. It is counted in the sidebar and on the home page. */
  waiting?: { title: string; query: QueryShape<unknown> };
}

export interface StaffSectionGroup {
  title: string | null;
  sections: StaffSection[];
}

export const addressOfSection = ({ routes }: StaffSection) => routes[0]?.path ?? null;

export const sectionsIn = (groups: StaffSectionGroup[]) =>
  groups.flatMap(({ sections }) => sections);

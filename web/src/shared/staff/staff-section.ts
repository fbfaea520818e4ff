import type { Needed } from '@cobijo/domain/people/staff/permissions';
import type { WorkKindName } from '@cobijo/domain/registry/work';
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
  /** The kinds of work that are settled there. The sidebar counts those that are this person's. */
  work?: WorkKindName[];
}

export interface StaffSectionGroup {
  title: string | null;
  sections: StaffSection[];
}

export const addressOfSection = ({ routes }: StaffSection) => routes[0]?.path ?? null;

export const sectionsIn = (groups: StaffSectionGroup[]) =>
  groups.flatMap(({ sections }) => sections);

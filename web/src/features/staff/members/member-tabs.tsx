import type { Member } from '@cobijo/domain/people/members/records';
import { useSearchParams } from 'react-router-dom';
import { usePermissions } from '@/lib/session/use-may';
import type { MemberTab } from '@/shared/staff/member-file';
import { TabLinks } from '@/ui/tab-links';

const TAB_PARAMETER = 'ver';

/** The tabs that the reader may see. An address that names any other opens the first. */
export function MemberTabs({ member, tabs }: { member: Member; tabs: readonly MemberTab[] }) {
  const [parameters] = useSearchParams();
  const may = usePermissions();
  const shown = tabs.filter(({ permission }) => !permission || may(permission));
  const open = shown.find(({ name }) => name === parameters.get(TAB_PARAMETER)) ?? shown[0];
  if (!open) return null;

  // The rest of the address stays: it may name the work that brought the reader here.
  function searchOf({ name }: MemberTab) {
    const next = new URLSearchParams(parameters);
    next.set(TAB_PARAMETER, name);
    return `?${next}`;
  }

  return (
    <>
      <TabLinks
        label="Secciones de la ficha"
        tabs={shown.map((tab) => ({ label: tab.label, search: searchOf(tab) }))}
        current={searchOf(open)}
      />
      {open.draw(member)}
    </>
  );
}

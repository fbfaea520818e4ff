import type { Member } from '@cobijo/domain/people/members/records';
import { queries } from '@cobijo/domain/registry/queries';
import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLiveList } from '@/lib/live/use-live-list';
import { Input } from '@/ui/form/controls';
import { Muted } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';

const MATCHES_SHOWN = 5;

interface SearchInputProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export const SearchInput = ({ onChange, ...props }: SearchInputProps) => (
  <Input
    {...props}
    type="search"
    autoComplete="off"
    placeholder="Nombre, CUIL, DNI o póliza"
    adornment={<Search size={20} />}
    onChange={({ target }) => onChange(target.value)}
  />
);

interface MemberMatchesProps {
  terms: string[];
  children: (members: Member[]) => ReactNode;
}

/** The first few members that a search finds. */
export function MemberMatches({ terms, children }: MemberMatchesProps) {
  const found = useLiveList(queries.members({ terms }), MATCHES_SHOWN);
  return (
    <LiveView live={found}>
      {({ rows, next }) => (
        <>
          {rows.length > 0 ? children(rows) : <Muted>No encontramos a nadie con esos datos.</Muted>}
          {next && <Muted small>Hay más. Escriba el nombre completo o el DNI.</Muted>}
        </>
      )}
    </LiveView>
  );
}

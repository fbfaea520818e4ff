import { fullName } from '@cobijo/domain/people/members/records';
import { searchTermsOf } from '@cobijo/domain/people/members/member-search';
import { queries } from '@cobijo/domain/registry/queries';
import { useRef, useState } from 'react';
import { useLiveList } from '@/lib/live/use-live-list';
import { contactLineOf } from '@/shared/carers/contact-line';
import { TextButton } from '@/ui/button';
import { Muted, Stack } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { SearchBox } from '@/ui/search-box';
import styles from './audit.module.css';
import { MemberName } from './names';

const MATCHES_SHOWN = 5;

function Matches({ terms, onPick }: { terms: string[]; onPick: (id: string) => void }) {
  const members = useLiveList(queries.members({ terms }), MATCHES_SHOWN);
  return (
    <LiveView live={members}>
      {({ rows, next }) => (
        <>
          {rows.map((member) => (
            <button
              key={member.id}
              type="button"
              className={styles.match}
              onClick={() => onPick(member.id)}
            >
              <strong>{fullName(member)}</strong> {contactLineOf(member)}
            </button>
          ))}
          {rows.length === 0 && <Muted small>Nadie coincide con la búsqueda.</Muted>}
          {next && <Muted small>Hay más: agregue otra palabra, o use el DNI.</Muted>}
        </>
      )}
    </LiveView>
  );
}

interface MemberFilterProps {
  memberId?: string;
  onChange: (memberId: string) => void;
}

export function MemberFilter({ memberId, onChange }: MemberFilterProps) {
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const terms = searchTermsOf(text);

  // The pressed button goes away, so the focus needs somewhere to be.
  function choose(id: string) {
    setText('');
    onChange(id);
    input.current?.focus();
  }

  return (
    <Stack gap={2}>
      <SearchBox
        ref={input}
        label="Titular"
        placeholder="Nombre, correo, CUIL, DNI o póliza"
        value={text}
        onSearch={setText}
      />
      <Stack gap={1} aria-live="polite">
        {terms.length > 0 && <Matches terms={terms} onPick={choose} />}
        {memberId && (
          <Muted small>
            Solo{' '}
            <strong>
              <MemberName id={memberId} />
            </strong>
            . <TextButton onClick={() => choose('')}>Ver a todos</TextButton>
          </Muted>
        )}
      </Stack>
    </Stack>
  );
}

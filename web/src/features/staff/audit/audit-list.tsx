import { describeDetails, titleOf } from '@cobijo/domain/registry/audit/read-entry';
import type { AuditEntry } from '@cobijo/domain/registry/audit/records';
import { formatInstant } from '@cobijo/domain/shared/calendar/format';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import type { ListPage } from '@/lib/live/use-live-list';
import { paths } from '@/lib/paths';
import { TextButton } from '@/ui/button';
import { Muted } from '@/ui/layout';
import { Pager } from '@/ui/pager';
import styles from './audit.module.css';
import { IMPERSONAL_ACTORS, MemberName, PersonName } from './names';

/** Naming an actor can take three reads, so a page names this many, and the rest when asked. */
const ACTORS_NAMED = 5;

const knownActorOf = ({ actorId, memberId }: AuditEntry) =>
  actorId === memberId ? 'El titular' : IMPERSONAL_ACTORS[actorId];

interface EntryProps {
  entry: AuditEntry;
  namesMember: boolean;
  /** Null once the actor is named. */
  askForActor: (() => void) | null;
}

function Actor({ entry, askForActor }: Omit<EntryProps, 'namesMember'>) {
  const known = knownActorOf(entry);
  if (known) return known;
  if (askForActor) return <TextButton onClick={askForActor}>Ver quién</TextButton>;
  return <PersonName uid={entry.actorId} />;
}

function Entry({ entry, namesMember, askForActor }: EntryProps) {
  const { at, memberId, memberName, details } = entry;
  const description = describeDetails(entry);
  return (
    <li className={styles.entry}>
      <div>
        <p>
          <strong>{titleOf(entry)}</strong>
          {namesMember && memberId && (
            <>
              {' · '}
              <Link to={paths.adminMember(memberId)}>
                {memberName ?? <MemberName id={memberId} />}
              </Link>
            </>
          )}
        </p>
        {description && <Muted small>{description}</Muted>}
        {details.note && <p className={styles.note}>Motivo: {details.note}</p>}
      </div>
      <Muted small className={styles.stamp}>
        <time dateTime={at}>{formatInstant(at)}</time>
        <span>
          <Actor entry={entry} askForActor={askForActor} />
          {entry.isByCarer && `, en nombre de ${memberName ?? 'su titular'}`}
        </span>
      </Muted>
    </li>
  );
}

export function AuditList({
  page,
  namesMember,
}: {
  page: ListPage<AuditEntry>;
  namesMember: boolean;
}) {
  const [namesAll, setNamesAll] = useState(false);
  const actors = new Set(
    page.rows.filter((entry) => !knownActorOf(entry)).map(({ actorId }) => actorId),
  );
  const unnamed = namesAll ? [] : [...actors].slice(ACTORS_NAMED);
  return (
    <>
      <ol className={styles.entries}>
        {page.rows.map((entry) => (
          <Entry
            key={entry.id}
            entry={entry}
            namesMember={namesMember}
            askForActor={unnamed.includes(entry.actorId) ? () => setNamesAll(true) : null}
          />
        ))}
      </ol>
      <Pager page={page} />
    </>
  );
}

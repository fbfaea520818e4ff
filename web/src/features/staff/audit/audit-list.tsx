import { describeDetails, titleOf } from '@cobijo/domain/registry/audit/read-entry';
import type { AuditEntry } from '@cobijo/domain/registry/audit/records';
import { formatInstant } from '@cobijo/domain/shared/calendar/format';
import { Link } from 'react-router-dom';
import type { ListPage } from '@/lib/live/use-live-list';
import { paths } from '@/lib/paths';
import { Muted } from '@/ui/layout';
import { Pager } from '@/ui/pager';
import styles from './audit.module.css';
import { IMPERSONAL_ACTORS, MemberName, PersonName } from './names';

function Actor({ entry: { actorId, memberId } }: { entry: AuditEntry }) {
  if (actorId === memberId) return 'El titular';
  return IMPERSONAL_ACTORS[actorId] ?? <PersonName uid={actorId} />;
}

function Entry({ entry, namesMember }: { entry: AuditEntry; namesMember: boolean }) {
  const { at, memberId, details } = entry;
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
                <MemberName id={memberId} />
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
          <Actor entry={entry} />
        </span>
      </Muted>
    </li>
  );
}

export const AuditList = ({
  page,
  namesMember,
}: {
  page: ListPage<AuditEntry>;
  namesMember: boolean;
}) => (
  <>
    <ol className={styles.entries}>
      {page.rows.map((entry) => (
        <Entry key={entry.id} entry={entry} namesMember={namesMember} />
      ))}
    </ol>
    <Pager page={page} />
  </>
);

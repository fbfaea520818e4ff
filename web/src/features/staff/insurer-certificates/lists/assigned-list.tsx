import type { Month } from '@cobijo/domain/shared/calendar/days';
import { formatMonth } from '@cobijo/domain/shared/calendar/format';
import type { CertificateUpload } from '@cobijo/domain/insurer/insurer-certificates/records';
import { fullName } from '@cobijo/domain/people/members/records';
import { searchTermsOf } from '@cobijo/domain/people/members/member-search';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { dataOf } from '@/lib/live/live';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { paths } from '@/lib/paths';
import { Muted } from '@/ui/layout';
import styles from '../certificates.module.css';
import { ListCard } from './list-card';
import { MemberMatches, SearchInput } from '../member-search';
import { UploadActions } from './upload-actions';

const AssignedRow = ({ upload }: { upload: CertificateUpload }) =>
  upload.status === 'assigned' && (
    <>
      <div className={styles.facts}>
        <Link to={paths.adminMember(upload.holder.id)}>{upload.holder.name}</Link>
        <Muted small>{upload.fileName}</Muted>
      </div>
      <UploadActions upload={upload} />
    </>
  );

function UploadWithId({ id }: { id: string }) {
  const upload = dataOf(useLiveRecord(collections.certificateUploads.doc(id)));
  return upload && <AssignedRow upload={upload} />;
}

function Found({ terms, month }: { terms: string[]; month: Month }) {
  return (
    <MemberMatches terms={terms}>
      {(members) => (
        <ul className={styles.rows}>
          {members.map((member) => {
            const id = member.insurerCertificates?.[month];
            return (
              <li key={member.id}>
                {id ? (
                  <UploadWithId id={id} />
                ) : (
                  <Muted>{fullName(member)} no tiene ninguno.</Muted>
                )}
              </li>
            );
          })}
        </ul>
      )}
    </MemberMatches>
  );
}

export function AssignedList({ month }: { month: Month }) {
  const [typed, setTyped] = useState('');
  const terms = searchTermsOf(typed);
  return (
    <ListCard
      title={`Cargados de ${formatMonth(month)}`}
      shape={queries.assignedCertificateUploads(month)}
      whenEmpty="Todavía no hay ninguno."
      search={<SearchInput label="Buscar el de un titular" value={typed} onChange={setTyped} />}
      found={terms.length > 0 ? <Found terms={terms} month={month} /> : undefined}
    >
      {(upload) => <AssignedRow upload={upload} />}
    </ListCard>
  );
}

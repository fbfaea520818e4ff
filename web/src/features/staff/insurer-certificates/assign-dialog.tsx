import { insurerCertificateRoutes } from '@cobijo/domain/insurer/insurer-certificates/downloads';
import { certifiableMonths } from '@cobijo/domain/insurer/insurer-certificates/months-lacking';
import {
  holderIdOf,
  type CertificateUpload,
  type WaitCause,
} from '@cobijo/domain/insurer/insurer-certificates/records';
import { searchTermsOf } from '@cobijo/domain/people/members/member-search';
import { fullName, type Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Month } from '@cobijo/domain/shared/calendar/days';
import { formatMonth } from '@cobijo/domain/shared/calendar/format';
import { formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import { useState, type ComponentProps } from 'react';
import { callOperation } from '@/lib/call-operation';
import { dataOf } from '@/lib/live/live';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { useAction } from '@/lib/use-action';
import { FileButton } from '@/shared/files/file-button';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { RadioCards } from '@/ui/form/radio-cards';
import { Cluster } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { toast } from '@/ui/toast';
import styles from './certificates.module.css';
import { identifiersOf } from './identifiers-of';
import { MemberMatches, SearchInput } from './member-search';

type Options = ComponentProps<typeof RadioCards<string>>['options'];

function optionOf(member: Member, heldBy: string | undefined): Options[number] {
  const isHolder = member.id === heldBy;
  const obstacle = isHolder
    ? 'Lo tiene ahora'
    : !member.membership.hasPaid && 'Nunca tuvo cobertura';
  return {
    value: member.id,
    label: fullName(member),
    description: [identifiersOf(member), obstacle].filter(Boolean).join(' · '),
    disabled: Boolean(obstacle),
  };
}

const IDENTITY_DOUBTS: Partial<Record<WaitCause, string>> = {
  several:
    'El archivo nombra a más de una persona. Un titular puede figurar solo como tomador o beneficiario del seguro de otra.',
  doubtful: 'El número que coincide con un titular puede ser otra cosa, como un número de trámite.',
};

/** A member who is offered as a match may not be the person whom the file insures. */
function IdentityCaution({ cause }: { cause: WaitCause }) {
  const doubt = IDENTITY_DOUBTS[cause];
  if (!doubt) return null;
  return (
    <Notice tone="warning" title="Revise quién es el asegurado">
      {doubt} Ábralo con «Ver» antes de asignarlo: quien lo reciba va a poder leerlo.
    </Notice>
  );
}

function Cautions({
  member,
  month,
  replaces,
}: {
  member: Member;
  month: Month;
  replaces: boolean;
}) {
  return (
    <>
      {replaces && (
        <Notice tone="warning">
          {fullName(member)} ya tiene un archivo de {formatMonth(month)}. Si lo reemplaza, el
          anterior se borra.
        </Notice>
      )}
      {!certifiableMonths(member.membership).includes(month) && (
        <Notice tone="warning">
          {fullName(member)} no tiene cobertura en {formatMonth(month)}. Solo va a ver el archivo si
          llega a tenerla.
        </Notice>
      )}
    </>
  );
}

export function AssignDialog({
  upload,
  onClose,
}: {
  upload: CertificateUpload;
  onClose: () => void;
}) {
  const { id, month, fileName } = upload;
  const heldBy = holderIdOf(upload);
  const [typed, setTyped] = useState('');
  const [memberId, setMemberId] = useState<string | null>(null);
  const member = dataOf(useLiveRecord(memberId ? collections.members.doc(memberId) : null));
  const present = member?.insurerCertificates?.[month];
  const replaces = present === id ? undefined : present;
  const { run, isRunning, refusal } = useAction(async (chosen: Member) => {
    await callOperation('assignCertificate', { id, heldBy, memberId: chosen.id, replaces });
    toast(`Certificado asignado a ${fullName(chosen)}`, 'success');
    onClose();
  });
  const terms = searchTermsOf(typed);
  const suggested = (upload.status === 'waiting' ? upload.candidates : []).map((holder) => ({
    value: holder.id,
    label: holder.name,
    description: formatCuil(holder.cuil),
  }));
  const choice = (label: string, options: Options) => (
    <RadioCards
      name="member"
      label={label}
      value={memberId}
      onChange={setMemberId}
      options={options}
    />
  );
  return (
    <Dialog
      title={heldBy ? 'Reasignar el certificado' : 'Asignar el certificado'}
      onClose={onClose}
      actions={
        <>
          <Button variant="secondary" onClick={onClose}>
            Cancelar
          </Button>
          <Button
            variant={replaces ? 'danger' : 'primary'}
            disabled={!member}
            busy={isRunning}
            onClick={() => member && run(member)}
          >
            {replaces ? 'Reemplazar' : 'Asignar'}
          </Button>
        </>
      }
    >
      <Cluster justify="between">
        <p className={styles.facts}>
          <strong>{fileName}</strong> · {formatMonth(month)}
        </p>
        <FileButton
          variant="secondary"
          size="sm"
          mode="view"
          route={insurerCertificateRoutes.certificateUpload(id)}
        >
          Ver
        </FileButton>
      </Cluster>
      {upload.status === 'waiting' && <IdentityCaution cause={upload.cause} />}
      <SearchInput
        label="Buscar al titular"
        value={typed}
        onChange={(text) => {
          setTyped(text);
          setMemberId(null);
        }}
      />
      {terms.length > 0 ? (
        <MemberMatches terms={terms}>
          {(found) =>
            choice(
              'Titular',
              found.map((each) => optionOf(each, heldBy)),
            )
          }
        </MemberMatches>
      ) : (
        suggested.length > 0 && choice('Titulares que coinciden', suggested)
      )}
      {member && <Cautions member={member} month={month} replaces={Boolean(replaces)} />}
      {refusal && <Notice tone="danger">{refusal.message}</Notice>}
    </Dialog>
  );
}

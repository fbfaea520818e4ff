import { filingDays, requestSchemas } from '@cobijo/domain/rights/requests/operations';
import {
  ASKABLE_KINDS,
  isEndingKind,
  type AskableKind,
} from '@cobijo/domain/rights/requests/records';
import { KIND_NAMES } from '@cobijo/domain/rights/requests/wording';
import { callOperation } from '@/lib/call-operation';
import { useToday } from '@/lib/use-today';
import { ReasonField } from '@/shared/staff/reason-field';
import { DateField } from '@/ui/form/day-fields';
import { SelectField, TextAreaField } from '@/ui/form/fields';
import { FormDialog } from '@/ui/form/form-dialog';
import { Columns } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { toast } from '@/ui/toast';
import { MemberKeyField } from './member-key-field';

const KINDS = ASKABLE_KINDS.map((value) => ({ value, label: KIND_NAMES[value] }));

/** For a request that came by e-mail, by telephone or on paper. */
export function RecordRequestDialog({ onClose }: { onClose: () => void }) {
  const today = useToday();
  // The schema refuses the blank before it can be sent.
  const kind = '' as AskableKind;
  return (
    <FormDialog
      title="Registrar una solicitud"
      initialValues={{ memberKey: '', kind, requestedOn: today, detail: '', note: '' }}
      schema={requestSchemas.fileRequest(today)}
      submitLabel="Registrar"
      onSubmit={(values) => callOperation('fileRequest', values)}
      onSuccess={({ code, status }) =>
        toast(
          `Solicitud ${code} registrada${status === 'open' ? '. Todavía no se aplicó: queda en Pendientes' : ''}`,
          'success',
        )
      }
      onClose={onClose}
    >
      {(values) => (
        <>
          <MemberKeyField />
          <Columns>
            <SelectField
              name="kind"
              label="Qué pide"
              placeholder="Elija una opción"
              options={KINDS}
            />
            <DateField name="requestedOn" label="Día en que llegó" {...filingDays(today)} />
          </Columns>
          {values.kind === 'correction' && (
            <TextAreaField name="detail" label="Qué hay que corregir" rows={2} />
          )}
          {isEndingKind(values.kind) && (
            <Notice tone="warning">
              Se aplica al registrarla, y no se puede deshacer. Si algo lo impide, como un plazo
              vencido o un pago en revisión, queda en Pendientes.
            </Notice>
          )}
          <ReasonField label="Cómo llegó y cómo comprobó quién la pide" />
        </>
      )}
    </FormDialog>
  );
}

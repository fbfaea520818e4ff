import type { Member } from '@cobijo/domain/people/members/records';
import { ReasonField } from '@/shared/staff/reason-field';
import { FormDialog, type FormDialogProps } from '@/ui/form/form-dialog';

export interface MemberDialogProps {
  member: Member;
  onClose: () => void;
}

type ReasonDialogProps<Values> = Omit<
  FormDialogProps<Values & { note: string }>,
  'initialValues'
> & {
  initialValues: Values;
  isHealthNote?: boolean;
};

/** An admin's change to a member, which always ends in the reason for it. */
export const ReasonDialog = <Values extends object>({
  initialValues,
  isHealthNote,
  children,
  ...dialog
}: ReasonDialogProps<Values>) => (
  <FormDialog {...dialog} initialValues={{ ...initialValues, note: '' }}>
    {(values) => (
      <>
        {typeof children === 'function' ? children(values) : children}
        <ReasonField isHealthNote={isHealthNote} />
      </>
    )}
  </FormDialog>
);

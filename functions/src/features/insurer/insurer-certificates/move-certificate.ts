import { holderIdOf } from '@cobijo/domain/insurer/insurer-certificates/records';
import { collections } from '@cobijo/domain/registry/collections';
import { formatMonth } from '@cobijo/domain/shared/calendar/format';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { loadMember } from '../../../core/stores/member-store';
import type { Operation } from '../../../platform/operation';
import { giveToMember, presentUpload, takeFromMember, transactAndDiscard } from './placement';

const movedMeanwhile = () =>
  new Refusal('conflict', 'Otra persona acaba de asignar este archivo. Revise la lista de nuevo.');

export const assignCertificate: Operation<'assignCertificate'> = {
  access: 'certificates.manage',
  run: (context, { id, heldBy, memberId, replaces }) =>
    transactAndDiscard(context, async (change, discard) => {
      const upload = await change.get(collections.certificateUploads.doc(id));
      if (!upload) throw new Refusal('not-found', 'Ese archivo ya fue quitado.');
      if (holderIdOf(upload) === memberId) return null;
      if (holderIdOf(upload) !== heldBy) throw movedMeanwhile();
      const { month } = upload;
      const member = await loadMember(change, memberId);
      if (!member.membership.hasPaid)
        throw new Refusal('conflict', 'Esa cuenta nunca tuvo cobertura.');
      const present = await presentUpload(change, member, month);
      if (present && present.id !== replaces) {
        throw new Refusal(
          'conflict',
          `Ese titular ya tiene un certificado de ${formatMonth(month)}. Confirme que quiere reemplazarlo.`,
        );
      }
      await takeFromMember(change, upload);
      if (present) discard(present);
      await giveToMember(change, upload, member, present);
      const details = { month, upload: id, replaced: present?.id ?? null };
      change.audit('certificate-assigned', memberId, details);
      return null;
    }),
};

export const removeCertificate: Operation<'removeCertificate'> = {
  access: 'certificates.manage',
  run: (context, { id, heldBy }) =>
    transactAndDiscard(context, async (change, discard) => {
      const path = collections.certificateUploads.doc(id);
      const upload = await change.get(path);
      if (!upload) return null;
      if (holderIdOf(upload) !== heldBy) throw movedMeanwhile();
      await takeFromMember(change, upload);
      if (!heldBy) change.audit('certificate-discarded', null, { month: upload.month, upload: id });
      change.delete(path);
      discard(upload);
      return null;
    }),
};

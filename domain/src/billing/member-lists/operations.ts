import { boolean, object, string } from 'yup';
import { PLAN_IDS, type PlanId } from '../../catalogue/plans';
import { MEMBERSHIP_STATES } from '../../membership/states';
import type { MembershipState } from '../../membership/types';
import type { Needed } from '../../people/staff/permissions';
import { optionalId, optionalText } from '../../shared/schema/fields';

/** Those whose work already takes every member's details out: the enrolments, or money reports. */
export const MAY_EXPORT_MEMBERS: Needed = ['enrolments.export', 'money.manage'];

const INVALID = 'Este filtro no es válido';

export const memberListSchemas = {
  /** An operation and not a download, so that a name or a CUIL never stands in a logged address. */
  exportMembers: () =>
    object({
      search: optionalText(254).default(''),
      state: string<MembershipState>().typeError(INVALID).oneOf(MEMBERSHIP_STATES, INVALID),
      planId: string<PlanId>().typeError(INVALID).oneOf(PLAN_IDS, INVALID),
      /** Null for members who have none. */
      producerId: optionalId().nullable(),
      isOwing: boolean().typeError(INVALID).default(false),
      /** The list of those whose premium is about to fall due, which takes no other filter. */
      isFallingDue: boolean()
        .typeError(INVALID)
        .test('alone', 'Esta lista no admite otros filtros', (isSet, { parent }) => {
          const { search, state, planId, producerId, isOwing } = parent as Record<string, unknown>;
          return (
            !isSet || (producerId === undefined && ![search, state, planId, isOwing].some(Boolean))
          );
        }),
    }),
  exportTransfers: () =>
    object({
      search: optionalText(254).default(''),
      isReviewed: boolean().typeError(INVALID).default(false),
    }),
};

interface ExportedList {
  fileName: string;
  csv: string;
  count: number;
}

export interface MemberListResults {
  exportMembers: ExportedList;
  exportTransfers: ExportedList;
}

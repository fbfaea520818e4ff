import { number, object, string } from 'yup';
import { PLAN_IDS } from '../../catalogue/plans';
import { registerSchema } from '../../people/auth/operations';
import { carerSchemas } from '../../people/carers/operations';
import { optionalCuil, optionalPhone, profileSchema } from '../../people/members/profile-schema';
import { GENDERS, type Gender } from '../../people/members/records';
import type { Day } from '../../shared/calendar/days';
import { email, id, linkToken, oneOf, optionalText, REQUIRED } from '../../shared/schema/fields';
import type { ProposalOffer } from './records';

const NOT_AN_OPTION = 'Elija una de las opciones';

export const leadNote = () => optionalText(300).default('');

/** The client fills in whatever is left empty, and gives their own consent. */
const createProposalSchema = (today: Day) =>
  profileSchema(today)
    .pick(['firstName', 'lastName', 'birthDate'])
    .shape({
      requestId: id().min(16, 'El identificador no es válido'),
      cuil: optionalCuil().default(''),
      gender: string<Gender | ''>()
        .typeError(NOT_AN_OPTION)
        .oneOf(['', ...GENDERS], NOT_AN_OPTION)
        .default(''),
      phone: optionalPhone().default(''),
      email: email().notRequired().nonNullable().default(''),
      address: optionalText(160).default(''),
      city: optionalText(80).default(''),
      planId: oneOf(PLAN_IDS),
      note: leadNote(),
    });

const aboutProposal = () => object({ proposalId: id() });
const byLink = () => object({ token: linkToken() });

export const proposalSchemas = {
  createProposal: createProposalSchema,
  mailProposal: () => aboutProposal().shape({ requestId: id() }),
  renewProposal: () =>
    aboutProposal().shape({
      /** The one that the seller saw, so that a repeat does not kill the new link. */
      revision: number().typeError('Este dato no es válido').required(REQUIRED),
    }),
  withdrawProposal: aboutProposal,
  noteProposal: () => aboutProposal().shape({ note: leadNote() }),
  openProposal: byLink,
  declineProposal: byLink,
  acceptProposal: byLink,
  registerByProposal: (today: Day) => registerSchema(today).shape({ token: linkToken() }),
  addHolderByProposal: (today: Day) => carerSchemas.addHolder(today).shape({ token: linkToken() }),
};

export interface ProposalResults {
  createProposal: { proposalId: string };
  mailProposal: null;
  renewProposal: null;
  withdrawProposal: null;
  noteProposal: null;
  /** Null alike for a link that is wrong, expired, withdrawn or used. */
  openProposal: ProposalOffer | null;
  declineProposal: null;
  acceptProposal: null;
  registerByProposal: { uid: string };
  addHolderByProposal: { holderId: string };
}

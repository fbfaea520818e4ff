import { number, object } from 'yup';
import { registerSchema } from '../people/auth/operations';
import { aboutMemberSchema } from '../people/members/operations';
import { producerDni, profileSchema } from '../people/members/profile-schema';
import { readDni } from '../shared/identifiers/dni';
import { rate } from '../shared/rate';
import { accept, reject, type Reading } from '../shared/reading';
import { editedFields } from '../shared/schema/edits';
import { noInput, id, password, email, readable, REQUIRED, text } from '../shared/schema/fields';
import { reasonNote } from '../shared/schema/reason';
import type { ClientPayment } from './records';

/** Any day will do: none of the fields borrowed from a buyer's form depends on it. */
const ANY_DAY = '2000-01-01';

const dni = () => readable(readDni, () => 'El DNI tiene 7 u 8 dígitos').required(REQUIRED);

function readLicence(typed: string): Reading<string, 'format'> {
  const digits = typed.replace(/[\s.]/g, '');
  return /^\d{1,10}$/.test(digits) ? accept(digits) : reject('format');
}

const licence = () =>
  readable(readLicence, () => 'Escriba solo el número de la matrícula, como 81234').required(
    REQUIRED,
  );

/** What an agent fills in. */
export const producerFormSchema = () =>
  profileSchema(ANY_DAY)
    .pick(['firstName', 'lastName', 'phone'])
    .shape({
      email: email(),
      password: password(),
      broker: text(120),
      dni: dni(),
      licence: licence(),
    });

const verdictSchema = () =>
  object({
    producerId: id(),
    /** The one that the admin saw. */
    revision: number().typeError('Este dato no es válido').required(REQUIRED),
  });

const refusalSchema = () => verdictSchema().shape({ note: reasonNote() });

/** A whole portfolio is left without a producer only on purpose: that takes a 0, and not a blank. */
const destination = () =>
  producerDni().test(
    'chosen',
    'Elija quién recibe la cartera',
    (dni, { originalValue }) => dni !== '' || originalValue === '0',
  );

export const changeProducerSchema = () =>
  aboutMemberSchema().shape({ producerDni: producerDni(), editedFields: editedFields() });

export const producerSchemas = {
  listProducers: noInput,
  registerProducer: () =>
    producerFormSchema().concat(registerSchema(ANY_DAY).pick(['captchaToken', 'requestId'])),
  openPortal: noInput,
  listClientPayments: () => object({ memberId: id() }),
  resendProducerVerification: noInput,
  approveProducer: () => verdictSchema().shape({ dni: dni(), licence: licence(), rate: rate() }),
  rejectProducer: refusalSchema,
  suspendProducer: refusalSchema,
  setCommissionRate: () => object({ producerId: id(), rate: rate(), editedFields: editedFields() }),
  movePortfolio: () => object({ producerId: id(), producerDni: destination(), note: reasonNote() }),
  changeProducer: changeProducerSchema,
  changeProducerEmail: () => object({ producerId: id(), email: email(), note: reasonNote() }),
};

export interface ProducerResults {
  listProducers: { dni: string; name: string }[];
  registerProducer: { uid: string };
  openPortal: { isAddressVerified: boolean };
  /** The latest first. */
  listClientPayments: ClientPayment[];
  resendProducerVerification: null;
  approveProducer: null;
  rejectProducer: null;
  suspendProducer: null;
  setCommissionRate: null;
  /** One call moves some of the clients. It is repeated until none remains. */
  movePortfolio: { remaining: number };
  changeProducer: null;
  changeProducerEmail: null;
}

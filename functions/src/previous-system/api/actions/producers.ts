import { producerFormSchema } from '@cobijo/domain/producers/operations';
import { fullName } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Producer } from '@cobijo/domain/producers/records';
import { queries } from '@cobijo/domain/registry/queries';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { list, read } from '../../../platform/store';
import { createProducer } from '../../../features/producers/create-producer';
import { success, type Action } from '../action';
import { checkPassword, loginFailure } from '../check-password';
import { NONE, parseFields } from '../fields';

const MAX_PRODUCERS = 1000;

const OLD_NAMES = {
  firstName: 'name',
  lastName: 'lastname',
  email: 'email',
  password: 'password',
  phone: 'tel',
  broker: 'broker',
};

const rowOf = (producer: Producer) => ({
  prod_dni: producer.dni || NONE,
  prod_email: producer.email,
  prod_nombre: fullName(producer),
});

export const productores: Action = {
  access: 'anyone',
  onlyReads: true,
  async run(context) {
    const approved = await list(context, queries.approvedProducers(), MAX_PRODUCERS);
    return { response: approved.map(rowOf) };
  },
};

/** The old form has no DNI or matrícula, so the admin enters them on approval. */
export const addProductor: Action = {
  access: 'anyone',
  async run(context, { fields }) {
    const schema = producerFormSchema().omit(['dni', 'licence']);
    await createProducer(context, parseFields(schema, fields, OLD_NAMES));
    return success();
  },
};

/** It gives no token: nothing that an old producer's screen shows comes from the server. */
export const loginProductor: Action = {
  access: 'anyone',
  async run(context, call) {
    const { user, failure } = await checkPassword(context, call);
    if (!user) return failure;
    const producer = await read(context, collections.producers.doc(user.uid));
    if (!producer) return loginFailure(context, false);
    if (producer.status === 'rejected' || producer.status === 'suspended') {
      const { support } = context.settings.emails;
      throw new Refusal(
        'conflict',
        `Su cuenta de productor no está habilitada. Escriba a ${support}.`,
      );
    }
    const note =
      producer.status === 'pending' ? 'Su alta espera la aprobación de administración.' : null;
    return { ...success(note), data: rowOf(producer) };
  },
};

import { fullName, type Member, type ProducerContact } from '@cobijo/domain/people/members/records';
import type { Producer } from '@cobijo/domain/producers/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { invalidField } from '@cobijo/domain/shared/refusal';
import type { Context } from '../../platform/context';
import { list, read } from '../../platform/store';

export const contactOf = (producer: Producer): ProducerContact => ({
  id: producer.id,
  dni: producer.dni,
  name: fullName(producer),
  email: producer.email,
  phone: producer.phone,
});

/** The approved producer that a buyer picked, or null for none. */
export async function findProducer(context: Context, dni: string): Promise<ProducerContact | null> {
  if (dni === '') return null;
  const [producer] = await list(context, queries.approvedProducerWithDni(dni), 1);
  if (!producer)
    throw invalidField('producerDni', 'Ese productor no está habilitado. Elija otro, o ninguno.');
  return contactOf(producer);
}

/** A member's producer, unless suspended: then they are told nothing, and support stands in. */
export async function servingProducer(context: Context, { producer }: Member) {
  return producer && !(await read(context, collections.suspensions.doc(producer.id)))
    ? producer
    : null;
}

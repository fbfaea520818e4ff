import type { ProposalOffer } from '@cobijo/domain/producers/proposals/records';
import { formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import { formatPhone } from '@cobijo/domain/shared/identifiers/phone';
import type { Prefill } from './registration-values';

/** Everything but the consent and the password, which only the client can give. */
export const prefillOf = (token: string, { client, producer }: ProposalOffer): Prefill => ({
  token,
  values: {
    ...client,
    cuil: client.cuil && formatCuil(client.cuil),
    phone: client.phone && formatPhone(client.phone),
    producerDni: producer?.dni ?? '',
  },
});

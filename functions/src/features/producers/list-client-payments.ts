import {
  bookedPaymentsOf,
  CLIENT_ENTRIES_READ,
  CLIENT_PAYMENTS_SHOWN,
  clientPaymentOf,
} from '@cobijo/domain/producers/client-payments';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { booksStateNow } from '../../core/journal/books-state';
import { uidOf } from '../../platform/access';
import type { Operation } from '../../platform/operation';
import { list, read } from '../../platform/store';

/** The same answer for someone else's client as for nobody. */
export const notTheirClient = () => new Refusal('not-found', 'Esa persona no está en su cartera.');

/** A producer cannot read the journal, and their commission lines do not say whose they are. */
export const listClientPayments: Operation<'listClientPayments'> = {
  access: 'producer',
  async run(context, { memberId }) {
    const producerId = uidOf(context);
    if (!(await read(context, collections.insured(producerId).doc(memberId))))
      throw notTheirClient();
    // Only the journal knows of a partial refund, and of the commission that went back with it.
    if ((await booksStateNow(context)).history === 'complete') {
      const booked = await list(context, queries.journalOfMember(memberId), CLIENT_ENTRIES_READ);
      return bookedPaymentsOf(booked, producerId);
    }
    const entries = await list(context, queries.ledgerOf(memberId), CLIENT_PAYMENTS_SHOWN);
    return entries.flatMap((entry) => clientPaymentOf(entry, producerId) ?? []);
  },
};

import { BOOKS_STATE_PATH } from '@cobijo/domain/billing/journal/records';
import { collections } from '@cobijo/domain/registry/collections';
import { appStage } from '../../support/stages';

const MADE_BY_CLOSING = [
  collections.closedMonths,
  collections.settlements,
  collections.movementMonths,
  collections.movements,
  collections.movementHistories,
];

/** The product never reopens a month. A spec that closes one must, since the next shares its books. */
export async function reopenBooks() {
  const { db } = (await appStage()).services;
  await Promise.all(MADE_BY_CLOSING.map(({ path }) => db.recursiveDelete(db.collection(path))));
  const state = db.doc(BOOKS_STATE_PATH);
  if ((await state.get()).exists) await state.update({ closedThrough: null });
}

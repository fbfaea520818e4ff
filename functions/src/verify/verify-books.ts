import { latest } from '@cobijo/domain/shared/calendar/days';
import type { Stored } from '@cobijo/domain/shared/storage/stored';
import type { Query, QueryDocumentSnapshot } from 'firebase-admin/firestore';
import { Change, transact } from '../platform/change';
import { businessDay } from '../platform/clock';
import type { Context } from '../platform/context';
import { codeOf, describeError } from '../platform/log';
import { everyRecord, toQuery } from '../platform/store';
import { CHECKS } from './checks';
import { Review, type Check, type Finding } from './review';
import { collections } from '@cobijo/domain/registry/collections';
import { verifyWholeJournal } from './check-totals';

const PAGE_SIZE = 200;
const RECORDS_AT_ONCE = 8;

interface Options {
  repair?: boolean;
  checks?: Check[];
  pageSize?: number;
  /** Hears of each page as it is finished. */
  onPage?: (collection: string, checked: number, findings: Finding[]) => void;
}

const needsPerson = ({ remedy }: Finding) => remedy === 'needs a person';

/** Several checks look at a member. The journal's cannot follow one that an earlier check found wrong. */
const isToldAlready = (finding: Finding, { feedsJournal }: Check, earlier: Finding[]) =>
  needsPerson(finding) &&
  earlier.some(
    ({ path, problem, remedy }) =>
      path === finding.path &&
      remedy !== 'repaired' &&
      (!!feedsJournal || problem === finding.problem),
  );

const nameOf = ({ from }: Check) => from.path.split('/').at(-1) ?? '';

async function inspect(change: Change, check: Check, path: string, record: Stored | null) {
  const review = new Review(change);
  const [id, , parentId = ''] = path.split('/').reverse();
  if (!record) return review;
  try {
    if (!review.understands(path, record)) return review;
    if (record.id !== id) review.fault(path, 'holds the id of another record');
    else await check.inspect(review, record, parentId);
    return review;
  } catch (error) {
    // An error with a code is a service's, and says nothing about the record.
    if (codeOf(error) !== undefined) throw error;
    const unreadable = new Review(change);
    unreadable.fault(path, `cannot be read (${describeError(error)})`);
    return unreadable;
  }
}

/** All that `work` reads is of one moment, and nothing is locked. */
const inSnapshot = <Result>(context: Context, work: (change: Change) => Promise<Result>) =>
  context.db.runTransaction((snapshot) => work(new Change(context, snapshot)), { readOnly: true });

/** A page of records, and the paths of those that seem wrong. */
function scanPage(context: Context, check: Check, page: Query) {
  return context.db.runTransaction(
    async (snapshot) => {
      const { docs } = await snapshot.get(page);
      const change = new Change(context, snapshot);
      const suspects: string[] = [];
      const left = docs.values();
      const work = async () => {
        for (const doc of left) {
          const { findings } = await inspect(change, check, doc.ref.path, doc.data() as Stored);
          if (findings.length > 0) suspects.push(doc.ref.path);
        }
      };
      await Promise.all(Array.from({ length: RECORDS_AT_ONCE }, work));
      return { docs, suspects: suspects.sort() };
    },
    { readOnly: true },
  );
}

/** Files and logins are outside any snapshot, and a long run outlives its day: so it looks again. */
async function lookAgain(stale: Context, check: Check, path: string, repair: boolean) {
  const context = { ...stale, today: latest(stale.today, await businessDay(stale, stale.now())) };
  return (repair ? transact : inSnapshot)(context, async (change) => {
    const review = await inspect(change, check, path, await change.get<Stored>(path));
    if (repair) await review.repair();
    return review.findings;
  });
}

/** For what no single record shows. It locks nothing unless there is something to repair. */
async function reviewWhole(
  context: Context,
  repair: boolean,
  work: (review: Review) => Promise<void>,
): Promise<Finding[]> {
  const look = async (change: Change, mends: boolean) => {
    const review = new Review(change);
    await work(review);
    if (mends) await review.repair();
    return review.findings;
  };
  const found = await inSnapshot(context, (change) => look(change, false));
  const isRepairable = found.some(({ remedy }) => remedy === 'repairable');
  return repair && isRepairable ? transact(context, (change) => look(change, true)) : found;
}

/** Works out again all that is derived, and says where the records differ. See docs/data.md. */
export async function verifyBooks(context: Context, options: Options = {}) {
  const { repair = false, checks = CHECKS, pageSize = PAGE_SIZE, onPage } = options;
  const findings: Finding[] = [];
  const checked: Record<string, number> = {};
  let isJournalShort = false;
  for (const check of checks) {
    const all = check.only
      ? toQuery(context.db, check.only)
      : everyRecord(context.db, nameOf(check), check);
    const first = all.limit(pageSize);
    let count = 0;
    let last: QueryDocumentSnapshot | undefined;
    do {
      const { docs, suspects } = await scanPage(
        context,
        check,
        last ? first.startAfter(last) : first,
      );
      let found: Finding[] = [];
      for (const path of suspects) found.push(...(await lookAgain(context, check, path, repair)));
      if (check.feedsJournal) isJournalShort ||= found.some(needsPerson);
      found = found.filter((finding) => !isToldAlready(finding, check, findings));
      findings.push(...found);
      checked[nameOf(check)] = count += docs.length;
      onPage?.(nameOf(check), count, found);
      last = docs[pageSize - 1];
    } while (last);
  }
  if (!options.checks) {
    const ofBooks = await verifyWholeJournal(context, isJournalShort, (work) =>
      reviewWhole(context, repair, work),
    );
    findings.push(...ofBooks);
    if (ofBooks.length > 0) onPage?.(collections.books.path, 1, ofBooks);
  }
  return { checked, findings };
}

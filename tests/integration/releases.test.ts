import { DEMO_ACCOUNTS } from '@cobijo/dev/demo/accounts';
import { upgradeDemo } from '@cobijo/dev/demo/upgrade-demo';
import type { Stage } from '@cobijo/dev/stage/stage';
import { insuredCardsOf } from '@cobijo/domain/cover/verification/insured-cards';
import { fullName, type Member } from '@cobijo/domain/people/members/records';
import { LEAD_PATH, leadOfRow } from '@cobijo/domain/producers/leads/lead';
import { collections } from '@cobijo/domain/registry/collections';
import { fileRoutes } from '@cobijo/domain/registry/downloads';
import { queries } from '@cobijo/domain/registry/queries';
import { addDays, monthOf } from '@cobijo/domain/shared/calendar/days';
import { formatMoney } from '@cobijo/domain/shared/money';
import { findDownload } from '@cobijo/functions/entry/downloads/find-download';
import { debitTasks } from '@cobijo/functions/features/billing/cards/debit-tasks';
import { list } from '@cobijo/functions/platform/store';
import { verifyBooks } from '@cobijo/functions/verify/verify-books';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { textOfPdf } from '../support/files';
import { behaviourPath, readJson, RELEASES } from '../support/frozen-files';
import { recordsIn } from '../support/records';
import { stageOfRelease } from '../support/releases';
import { namesFound, transfersFound } from '../support/search';
import { removeProject } from '../support/stages';
import { factsOf } from '../support/upgrade/facts';

/** What the demo customer does first with a new version. */
async function downloadAndRenew(stage: Stage) {
  const loginOf = async (email: string) => ({
    uid: (await stage.services.auth.getUserByEmail(email)).uid,
  });
  const [customer, admin] = [
    await loginOf(DEMO_ACCOUNTS.customer),
    await loginOf(DEMO_ACCOUNTS.admin),
  ];
  const member = await stage.get(collections.members.doc(customer.uid));
  const textAt = async (route: string) =>
    textOfPdf((await findDownload(stage.context(customer), route)).bytes);
  const term = member.membership.term!;
  expect(await textAt(fileRoutes.declaration(member.id, term.declarationId!))).toMatch(
    /declaraci/i,
  );
  const certificate = await textAt(fileRoutes.certificate(member.id, monthOf(term.startsOn)));
  expect(certificate).toContain(term.policyNumber);
  expect(await textAt(fileRoutes.policy(member.id, String(term.id)))).toContain(term.policyNumber);

  stage.on(addDays(term.chargeDate, 1));
  const order = await stage.call(customer, 'placeOrder', term.renewsAs);
  const { transferId } = await stage.call(customer, 'reportTransfer', {
    orderId: order.id,
    bankReference: '990001',
    amount: formatMoney(order.total),
    paidOn: stage.today,
  });
  await stage.call(admin, 'reviewTransfer', { transferId, revision: 1, status: 'aprobada' });
  const renewed = await stage.get(collections.members.doc(member.id));
  expect(renewed.membership.term?.monthsPaid).toBe(term.monthsPaid + order.periods[0]!.months);
}

/** A holder by phone, a relative by CUIL and a transfer by name: release 1.0.0 had none of these keys. */
async function expectSearchable(stage: Stage) {
  const members = await recordsIn(stage, collections.members);
  const holder = members.find(({ family, phone }) => phone && family.length > 0)!;
  const relative = holder.family[0]!;
  expect(await namesFound(stage, holder.phone)).toContain(fullName(holder));
  expect(await namesFound(stage, relative.cuil)).toEqual([fullName(relative)]);
  const [transfer] = await recordsIn(stage, collections.transfers, { status: 'pendiente' });
  expect(await transfersFound(stage, transfer!.holder.name, 'pendiente')).toContain(transfer!.id);
}

/** Every card gets a code of its own, and the code that is already printed answers as before. */
async function expectCards(stage: Stage) {
  const cardsOf = (member: Member) => insuredCardsOf(member, stage.today);
  const verify = (code: string) => stage.call('visitor', 'verifyCover', { code });
  const holder = (await recordsIn(stage, collections.members)).find(
    (member) => cardsOf(member).filter(({ isCovered }) => isCovered).length > 1,
  )!;
  const printed = await verify(holder.verificationCode);
  expect(printed?.family).toHaveLength(cardsOf(holder).length - 1);

  const issue = async () => {
    await stage.call({ uid: holder.id }, 'issueCards', {});
    return cardsOf(await stage.get(collections.members.doc(holder.id)));
  };
  const [cards, again] = await Promise.all([issue(), issue()]);
  expect(again).toEqual(cards);
  for (const { code, name } of cards) {
    const answer = await verify(code!);
    expect(answer).toMatchObject({ name, isCovered: true });
    expect(answer).not.toHaveProperty('family');
  }
  expect(await verify(holder.verificationCode)).toEqual(printed);
}

/** The demo producer's lists find every row, whichever release wrote it. */
async function expectPortal(stage: Stage, byName: 'name' | 'sortName') {
  const { uid } = await stage.services.auth.getUserByEmail(DEMO_ACCOUNTS.producer);
  const rows = await recordsIn(stage, collections.insured(uid));
  const listed = (filters, order) =>
    list(stage.services, queries.insuredListed(uid, filters, order), rows.length);
  const active = rows.filter(({ membership }) => membership.state === 'active');
  expect(await listed({}, byName)).toHaveLength(rows.length);
  expect(await listed({ states: ['active'] }, 'chargeDate')).toHaveLength(active.length);
  const payments = await stage.call({ uid }, 'listClientPayments', { memberId: active[0]!.id });
  expect(payments).not.toEqual([]);

  const unpaid = await list(stage.services, queries.unpaidInsuredOf(uid), rows.length);
  expect(unpaid).not.toEqual([]);
  for (const row of unpaid)
    expect(LEAD_PATH.slice(2, 5)).toContain(leadOfRow(row, stage.today).step);
}

/** Nobody who was already here may become a new sale, or be written to as an abandoned sign-up. */
async function newcomersIn(stage: Stage) {
  const { uid } = await stage.services.auth.getUserByEmail(DEMO_ACCOUNTS.producer);
  return Promise.all([
    list(stage.services, queries.salesSince(uid, '2000-01-01'), 100),
    recordsIn(stage, collections.signUpReminders),
  ]).then((lists) => lists.map((records) => records.map(({ id }) => id)));
}

/** Adds the statement rows that a release used, and gives a check of what its own code then saw. */
async function withUsedStatement(stage: Stage, release: string) {
  const { statement, records } = readJson(behaviourPath(release, 'used-statement.json'));
  const { db } = stage.services;
  const batch = db.batch();
  for (const [path, record] of Object.entries<object | null>(records))
    if (record) batch.set(db.doc(path), record);
    else batch.delete(db.doc(path));
  await batch.commit();
  const facts = readJson(behaviourPath(release, 'facts.json'));
  expect(facts.statementRows.filter(({ verdict }) => verdict === 'used')).toHaveLength(4);
  return async () => expect(await factsOf(stage, statement)).toMatchObject(facts);
}

test('this release has a frozen copy of its data', () => {
  expect(RELEASES).toContain(version);
});

test.each(RELEASES)(
  'the data of release %s opens whole, before and after a repair, and can be worked on',
  async (release) => {
    const stage = await stageOfRelease(release);
    const expectSameFacts = await withUsedStatement(stage, release);
    await expectSameFacts();
    const membersNow = () => recordsIn(stage, collections.members);
    const coverIn = (members) => members.map(({ id, membership }) => [id, membership.covered]);
    const [frozen, ledger] = [await membersNow(), await recordsIn(stage, collections.ledger)];

    const newcomers = await newcomersIn(stage);

    // What an operator runs after a deploy. It may migrate, and never changes anyone's cover.
    const upgrade = await verifyBooks(stage.context('system'), { repair: true });
    expect(upgrade.findings.filter(({ remedy }) => remedy !== 'repaired')).toEqual([]);
    expect(upgrade.checked).toMatchObject({ users: frozen.length, payments: ledger.length });
    if (upgrade.findings.length > 0)
      expect((await verifyBooks(stage.context('system'))).findings).toEqual([]);
    expect(coverIn(await membersNow())).toEqual(coverIn(frozen));
    await expectSameFacts();
    await expectSearchable(stage);
    await expectPortal(stage, 'sortName');
    expect(await newcomersIn(stage)).toEqual(newcomers);

    await downloadAndRenew(stage);
    await removeProject(stage);
  },
);

test.each(RELEASES)('the debits of release %s are still checked', async (release) => {
  const stage = await stageOfRelease(release);
  const stored = await recordsIn(stage, collections.subscriptions);
  const live = stored.filter(({ status }) => status !== 'cancelled').map(({ id }) => id);
  expect(live).not.toEqual([]);

  stage.on(addDays(stage.today, 32));
  const context = stage.context('system');
  const due = await list(context, debitTasks(context).checks.due(context), stored.length);
  expect(due.map(({ id }) => id).sort()).toEqual(live.sort());
  await removeProject(stage);
});

test.each(RELEASES)(
  'the data of release %s can be worked on before it is repaired',
  async (release) => {
    const stage = await stageOfRelease(release);
    await expectCards(stage);
    await expectPortal(stage, 'name');
    await downloadAndRenew(stage);

    // The repair, as `npm start` runs it on a saved demo.
    const findings = await upgradeDemo(stage);
    expect(findings.filter(({ remedy }) => remedy !== 'repaired')).toEqual([]);
    for (const email of Object.values(DEMO_ACCOUNTS))
      expect(await stage.services.auth.getUserByEmail(email)).toMatchObject({ disabled: false });
    await removeProject(stage);
  },
);

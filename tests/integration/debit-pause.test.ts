import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { describe, expect } from 'vitest';
import { DEBITED, STOPPED, test } from '../support/payer';
import type { PrivateSandbox } from '../support/sandbox';

const PAUSED = 'Su débito automático se pausó';
const RESUMED = 'Su débito automático se reanudó';

const letters = async (world: PrivateSandbox, subject: string) =>
  (await world.inbox()).filter((each) => each.subject === subject).map(({ text }) => text);
const remind = (world: PrivateSandbox) => runNamedJob(world.stage.context('system'), 'reminders');

describe('a paused debit', () => {
  test('after a failed month is explained, and paying by hand leaves nothing to resume', async ({
    world,
    ana,
  }) => {
    world.faults.set({ pausesAfterOneFailure: true, retriesStayScheduled: true });
    const id = await ana.subscribe();
    await world.post(`/subscriptions/${id}/decline`);
    await world.moveTo('2037-03-11');
    await remind(world);
    expect(await letters(world, 'Su cuota está vencida')).toHaveLength(1);
    expect((await letters(world, PAUSED))[0]).toMatch(
      /del 28\/02\/2037 fue rechazado[^]*cancelamos este débito[^]*Pagar ahora/,
    );

    await ana.payByCard();
    await world.moveTo();
    await expect(world.post(`/subscriptions/${id}/resume`)).rejects.toThrow('cancelada');
    expect((await letters(world, STOPPED.slice('ana: '.length)))[0]).toContain('estaba en pausa');
    expect((await ana.books()).cover).toBe('active, due 2037-03-31');
  });

  test('after two failed months can be stopped by its suspended member', async ({ world, ana }) => {
    world.faults.set({ pausesAfterTwoFailures: true, notifications: 'dropped' });
    await world.post(`/subscriptions/${await ana.subscribe()}/decline`);
    await world.moveTo('2037-04-10');
    expect((await letters(world, PAUSED))[0]).toContain('Su cobertura está suspendida');
    expect(await ana.call('stopDebit')).toEqual({ isConfirmed: true });
    expect(world.records.preapprovals).toMatchObject([{ status: 'cancelled' }]);
    expect((await ana.books()).inbox).toContain(STOPPED);
  });

  test('takes a new price, and each resumption and pause is told, notified or not', async ({
    world,
    ana,
  }) => {
    const id = await ana.subscribe();
    await world.post(`/subscriptions/${id}/pause`);
    expect(await letters(world, PAUSED)).toHaveLength(1);
    world.faults.set({ notifications: 'dropped' });
    const prices = { from: '2037-02-01', esencial: '45.000', plus: '115.000', senior: '195.000' };
    await world.stage.call('system', 'setPrices', prices);
    await remind(world);
    await world.moveTo();
    expect(world.records.preapprovals[0]?.auto_recurring.transaction_amount).toBe(45_000);

    await world.post(`/subscriptions/${id}/resume`);
    await world.moveTo('2037-02-01');
    expect((await letters(world, RESUMED))[0]).toMatch(/28\/02\/2037[^]*45\.000/);
    await world.post(`/subscriptions/${id}/pause`);
    await world.moveTo('2037-02-27');
    await remind(world);
    expect(await letters(world, PAUSED)).toHaveLength(2);
    expect((await ana.member()).lastReminder).toBe('1-renewal-2037-02-28');
  });

  test('is replaced by a new one, unless it was resumed unheard', async ({ world, ana }) => {
    const id = await ana.subscribe();
    await world.post(`/subscriptions/${id}/pause`);
    world.faults.set({ notifications: 'dropped' });
    await world.post(`/subscriptions/${id}/resume`);
    await expect(ana.startDebit()).rejects.toThrow('Ya tiene un débito');

    world.faults.reset();
    await world.post(`/subscriptions/${id}/pause`);
    await ana.subscribe();
    await world.moveTo('2037-02-28');
    expect(world.records.preapprovals).toMatchObject([
      { status: 'cancelled' },
      { status: 'authorized' },
    ]);
    expect((await ana.books()).ledger).toEqual([...DEBITED.ledger, '2037-02-28 debit 49000']);
  });
});

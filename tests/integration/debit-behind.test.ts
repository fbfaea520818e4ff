import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { describe, expect } from 'vitest';
import { test, type payerIn } from '../support/payer';
import type { PrivateSandbox } from '../support/sandbox';

const TOO_LATE = /El débito del 10\/06\/2037 llega tarde[^]*hasta el 09\/06\/2037/;

async function lastMail(world: PrivateSandbox, subject: string) {
  await runNamedJob(world.stage.context('system'), 'reminders');
  return (await world.inbox()).findLast((each) => each.subject === subject)?.text;
}

/** The debit of 10 April fails for good, and that of 10 May goes through on the last day of grace. */
async function fallBehind(world: PrivateSandbox, ana: Awaited<ReturnType<typeof payerIn>>) {
  await world.moveTo('2037-03-10');
  const id = await ana.subscribe();
  await world.post(`/subscriptions/${id}/decline`);
  await world.moveTo('2037-04-20');
  await world.post(`/subscriptions/${id}/accept`);
  await world.moveTo('2037-05-10');
}

describe('a member whose debit missed a month', () => {
  test('is told what is owed and that the next debit is too late, well before it is', async ({
    world,
    ana,
  }) => {
    await fallBehind(world, ana);
    expect((await ana.member()).debit).toMatchObject({
      lastInstalment: { debitOn: '2037-05-10', outcome: 'paid' },
      missedDebitOn: '2037-04-10',
    });
    expect(await lastMail(world, 'No pudimos debitar su cuota')).toMatch(
      /Debe la cuota de abril[^]*sigue con una cuota de atraso[^]*Pagar ahora/,
    );
    expect(await lastMail(world, 'Recibimos su pago')).toMatch(TOO_LATE);

    await world.moveTo('2037-05-11');
    const overdue = await lastMail(world, 'Su cuota está vencida');
    expect(overdue).toMatch(/del 10\/04\/2037 fue rechazado[^]*del 10\/05\/2037 sí se cobró/);
    expect(overdue).toMatch(TOO_LATE);
    expect(overdue).not.toContain('No registramos el pago');

    await world.moveTo('2037-06-05');
    expect(await lastMail(world, 'Últimos días para pagar sin perder la cobertura')).toMatch(
      TOO_LATE,
    );

    await world.moveTo('2037-06-10');
    expect((await ana.books()).cover).toBe('suspended, due 2037-06-10');
    expect(await lastMail(world, 'Su débito automático se canceló')).toContain('ya no alcanzaban');
  });

  test.for(['card', 'transfer'])(
    'pays it by %s while the debit stays on, and no month twice',
    async (method, { world, ana }) => {
      await fallBehind(world, ana);
      await expect(ana.order({ planId: 'plus' })).rejects.toThrow('detenga antes el débito');
      await (method === 'card' ? ana.payByCard() : ana.pay());
      await world.moveTo('2037-06-10');
      const { ledger, cover, held } = await ana.books();
      expect(ledger.toSorted()).toEqual(
        [
          '2037-03-10 debit 49000',
          '2037-05-10 debit 49000',
          `2037-05-10 ${method} 49000`,
          '2037-06-10 debit 49000',
        ].sort(),
      );
      expect({ cover, held }).toEqual({ cover: 'active, due 2037-07-10', held: [] });
      const { debit } = await ana.member();
      expect(debit?.status).toBe('authorized');
      expect(debit).not.toHaveProperty('missedDebitOn');
    },
  );
});

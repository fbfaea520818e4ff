import { Customer, review } from '@cobijo/dev/stage/customer';
import { fileRoutes } from '@cobijo/domain/registry/downloads';
import { siteRoutes } from '@cobijo/domain/shared/site-routes';
import { findDownload } from '@cobijo/functions/entry/downloads/find-download';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { runOperation } from '@cobijo/functions/entry/run-operation';
import { describe, expect } from 'vitest';
import { textOfPdf } from '../support/files';
import { qrInPdf } from '../support/qr';
import { drive } from '../support/sandbox';
import { privateStage } from '../support/stages';
import { certificatesOf, subjectsOf, test, watchInbox } from '../support/upkeep';

const JANUARY = '2037-01 2037-01-31';

const download = (customer: Customer, month: string) =>
  findDownload(customer.stage.context(customer), fileRoutes.certificate(customer.uid, month));

describe('monthly certificates', () => {
  test('wait for the first business day, which decreed days move', async ({ world }) => {
    const ana = await Customer.covered(world.stage);
    const news = await watchInbox(world, ana);
    for (const day of ['2037-02-02', '2037-02-03'])
      await world.stage.call('system', 'addDecreedDay', { day, name: 'Feriado de ejemplo' });
    await world.moveTo('2037-02-01');
    await world.moveTo('2037-02-03');
    expect(await certificatesOf(ana)).toEqual([JANUARY]);

    await world.stage.call('system', 'removeDecreedDay', { day: '2037-02-03' });
    await world.moveTo();
    expect(await certificatesOf(ana)).toEqual([JANUARY, '2037-02 2037-02-03']);
    const messages = await news();
    expect(subjectsOf(messages)).toEqual(['Su certificado de febrero de 2037 está listo']);
    expect(messages[0]?.text).toContain(`${world.siteUrl}${siteRoutes.certificates}?mes=2037-02`);
  });

  test('reach someone who pays later in the month, once cover resumes', async ({ world }) => {
    const ana = await Customer.covered(world.stage);
    await world.moveTo('2037-04-10');
    expect(await certificatesOf(ana)).toHaveLength(3);
    await ana.pay();
    const news = await watchInbox(world, ana);
    await expect(download(ana, '2037-04')).rejects.toThrow('no está vigente');

    await world.moveTo('2037-04-11');
    expect((await certificatesOf(ana)).at(-1)).toBe('2037-04 2037-04-10');
    expect(subjectsOf(await news())).toEqual(['Su certificado de abril de 2037 está listo']);
    const { verificationCode } = await ana.member();
    expect(await qrInPdf((await download(ana, '2037-04')).bytes)).toBe(
      `${world.siteUrl}/verificar/${verificationCode}`,
    );
  });

  test('are rendered again when a change of plan splits the month', async () => {
    const ana = await Customer.covered(privateStage('2037-01-15'));
    const printed = async () => textOfPdf((await download(ana, '2037-02')).bytes);
    await runNamedJob(ana.stage.on('2037-02-10').context('system'), 'certificates');
    expect(await printed()).not.toContain('Salud Plus');
    await ana.pay({ planId: 'plus' });
    expect(await printed()).toMatch(/Plan Salud Esencial.*Salud Plus rige desde el 16\/02\/2037/);
    ana.stage.on('2037-02-16');
    expect(await printed()).toContain('Plan Salud Plus');
  });

  test('fill in the months that a late approval covers', async ({ world }) => {
    const ana = await Customer.covered(world.stage);
    await world.moveTo('2037-03-30');
    const transferId = await ana.report(await ana.order());
    await world.moveTo('2037-04-06');
    expect(await certificatesOf(ana)).toHaveLength(3);
    const news = await watchInbox(world, ana);
    await review(world.stage, transferId, 'aprobada');
    expect((await certificatesOf(ana)).at(-1)).toBe('2037-04 2037-04-06');
    expect(subjectsOf(await news())).toContain('Su certificado de abril de 2037 está listo');
  });
});

describe('verification', () => {
  const verify = async (customer: Customer, day = customer.stage.today) =>
    customer.stage
      .on(day)
      .call('visitor', 'verifyCover', { code: (await customer.member()).verificationCode });

  test('shows a visitor seven facts, judged today though no job has run', async () => {
    const ana = await Customer.covered(privateStage('2037-01-31'), { cuil: '27-99234569-7' });
    const facts = { name: 'Ana Paz', maskedDni: '••.•••.569', plan: 'Salud Esencial' };
    expect(await verify(ana)).toEqual({
      ...facts,
      checkedOn: '2037-01-31',
      isCovered: true,
      dates: { from: '2037-01-31', through: '2037-02-28' },
      coveredThrough: '2037-03-30',
    });
    expect((await verify(ana, '2037-03-30'))?.isCovered).toBe(true);
    expect(await verify(ana, '2037-03-31')).toEqual({
      ...facts,
      checkedOn: '2037-03-31',
      isCovered: false,
      dates: { from: '2037-01-31', through: '2037-03-30' },
      coveredThrough: '2037-03-30',
    });
  });

  test('turns invalid on a refund, and when a cancellation takes effect', async ({ world }) => {
    const refunded = await Customer.declared(world.stage);
    const { url } = await refunded.call('startCheckout', { orderId: (await refunded.order()).id });
    const { payment } = await drive(url, { action: 'approve' });
    const cancelled = await Customer.covered(world.stage);
    expect((await verify(refunded, '2037-02-05'))?.isCovered).toBe(true);
    await world.post(`/payments/${payment.id}/refund`);
    expect((await verify(refunded))?.isCovered).toBe(false);

    const ending = { reason: 'cancellation', day: '2037-02-05', note: 'A pedido del titular' };
    await world.stage.call('system', 'endTerm', { memberId: cancelled.uid, ...ending });
    expect((await verify(cancelled, '2037-02-28'))?.isCovered).toBe(true);
    expect((await verify(cancelled, '2037-03-01'))?.isCovered).toBe(false);
  });

  test('tells nothing for an unknown code, or for someone who never paid', async () => {
    const stage = privateStage();
    expect(await verify(await Customer.register(stage))).toBeNull();
    for (const code of ['BCDF-GHJK-MNPQ', '', 'ñ/ú'])
      expect(await stage.call('visitor', 'verifyCover', { code })).toBeNull();
  });

  test('allows an address 60 codes in 15 minutes', async () => {
    const stage = privateStage();
    const check = (address: string, time: string) =>
      runOperation(
        stage.context('visitor', { address, now: () => new Date(`2027-01-31T${time}Z`) }),
        'verifyCover',
        { code: 'BCDFGHJKMNPQ' },
      );
    for (let count = 0; count < 60; count++) await check('clinic', '12:00');
    await expect(check('clinic', '12:14')).rejects.toThrow('60 cada 15 minutos');
    expect(await check('pharmacy', '12:14')).toBeNull();
    expect(await check('clinic', '12:15')).toBeNull();
  });
});

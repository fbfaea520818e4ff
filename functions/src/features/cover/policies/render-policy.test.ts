import { LAUNCH_PRICES, type PriceList } from '@cobijo/domain/catalogue/prices';
import { particularConditionsOf } from '@cobijo/domain/cover/policies/particular-conditions';
import type { LedgerMovement } from '@cobijo/domain/membership/types';
import type { Member } from '@cobijo/domain/people/members/records';
import type { Relative } from '@cobijo/domain/people/members/relative';
import { pesos } from '@cobijo/domain/shared/money';
import {
  ANCHOR,
  FIRST,
  membershipOf,
  months,
  opening,
  payment,
  period,
  reversal,
  termFrom,
} from '@cobijo/domain/testing/histories';
import { extractText } from 'unpdf';
import { expect, it } from 'vitest';
import { renderPolicy, type PolicyContent } from './render-policy';

const CHILD = {
  id: 'mateo',
  relation: 'child',
  firstName: 'Mateo',
  lastName: 'Paz',
  cuil: '20990000019',
  birthDate: '2015-01-01',
  termId: 1,
  status: 'approved',
  enteredOn: '2027-02-05',
  endsOn: null,
} as Relative;

interface Case extends Partial<Pick<Member, 'family' | 'terms' | 'cuil'>> {
  exclusions?: PolicyContent['exclusions'];
  prices?: PriceList;
}

function conditionsOn(today: string, ledger: LedgerMovement[], changes: Case = {}) {
  const { terms = [termFrom(ANCHOR)], prices = LAUNCH_PRICES } = changes;
  const member = {
    firstName: 'Ana',
    lastName: 'Paz',
    cuil: '27992345697',
    birthDate: '1987-03-01',
    address: 'Calle de Ejemplo 45',
    city: 'Rosario',
    country: 'Argentina',
    producer: null,
    family: [],
    ...changes,
    terms,
    membership: membershipOf(ledger, { terms }),
  } as unknown as Member;
  return particularConditionsOf(member, 1, { ledger, prices }, today);
}

async function textOn(today: string, ledger: LedgerMovement[], changes: Case = {}) {
  const { exclusions = [] } = changes;
  const conditions = conditionsOn(today, ledger, changes)!;
  const bytes = await renderPolicy({ conditions, exclusions, siteUrl: 'https://salud.example' });
  return (await extractText(bytes, { mergePages: true })).text.replace(/\s+/g, ' ');
}

function expectAll(text: string, ...parts: string[]) {
  for (const part of parts) expect(text).toContain(part);
}

it("gives a family's annual policy, with each person's own dates and exclusion", async () => {
  const family = [
    CHILD,
    { ...CHILD, id: 'leo', firstName: 'Leo', relation: 'partner', endsOn: '2027-05-01' },
    { ...CHILD, id: 'sol', firstName: 'Sol', birthDate: '2006-09-10' },
    { ...CHILD, id: 'luz', firstName: 'Luz', status: 'pending', enteredOn: null },
  ] as Relative[];
  const exclusions = [{ personId: 'mateo', text: 'Cirugías de rodilla', from: '2027-02-05' }];
  const text = await textOn('2027-06-01', [payment(ANCHOR, [period('annual')])], {
    family,
    exclusions,
  });
  expectAll(
    text,
    'Estado al 01/06/2027: Vigente',
    'rige el texto de la póliza emitida por la aseguradora',
    'Ana Paz, CUIL 27-99234569-7 Calle de Ejemplo 45, Rosario, Argentina',
    'Del 31/01/2027 al 30/01/2028',
    'Última cuota pagada $ 529.200 (Salud Esencial, pago anual)',
    'Vence el 31/01/2028',
    'Cirugías $ 20.000.000 90 días',
    'Mateo Paz Hijo o hija 20-99000001-9 05/02/2027 Leo',
    'Sol Paz Hijo o hija 20-99000001-9 05/02/2027 01/10/2027',
    'Ana Paz 31/01/2027 01/02/2027 01/04/2027 01/05/2027 31/05/2027 30/06/2027 27/11/2027',
    'Leo Paz 05/02/2027 01/03/2027 06/04/2027 No llega',
    'Mateo Paz, desde el 05/02/2027 Cirugías de rodilla',
  );
  expect(text).not.toContain('Luz');
});

it('reads the same without health facts whether or not a child is exempt from the age limit', async () => {
  const copyFor = (isTotallyDisabled: boolean) =>
    textOn('2027-02-10', [FIRST], { family: [{ ...CHILD, isTotallyDisabled }], exclusions: null });
  const text = await copyFor(true);
  expect(text).toBe(await copyFor(false));
  expect(text).toContain('Esta copia no informa si las hay');
  expect(text).not.toContain('Ninguna');
});

it('dates a change of plan, and the higher limit after its wait', async () => {
  expectAll(
    await textOn('2027-03-10', [FIRST, payment('2027-02-20', [period('monthly', 'plus')])]),
    'Plan Salud Plus, pago mensual',
    'Al inicio: Salud Esencial, pago mensual Desde el 01/03/2027: Salud Plus',
    'Cirugías $ 20.000.000 $ 50.000.000 desde el 30/05/2027',
    'Ninguna en nuestros registros',
  );
});

it('quotes a rise only to a member who was given notice of it', () => {
  const monthly = { ...LAUNCH_PRICES[0].monthly, esencial: pesos(60_000) };
  const prices: PriceList = [...LAUNCH_PRICES, { from: '2027-02-05', monthly }];
  expect(conditionsOn('2027-02-10', [FIRST], { prices })?.nextPremium?.price).toBe(pesos(49_000));
});

it('invents no entry day and no payment for an imported member', async () => {
  const terms = [
    termFrom('2027-03-15', { startsOn: ANCHOR, enteredOn: null, declarationId: null }),
  ];
  const text = await textOn('2027-02-10', [opening(ANCHOR)], { terms, cuil: '' });
  expectAll(
    text,
    'Consta en su póliza original. En nuestros registros, desde el 31/01/2027',
    'CUIL no informado',
    '$ 49.000 (Salud Esencial, pago mensual) Vence el 15/03/2027',
    'No tenemos la fecha de ingreso',
    'rige también lo que excluya su póliza original',
  );
  expect(text).not.toMatch(/Última cuota|No llega/);
});

it('says that a suspended policy gives no cover, and keeps the gap afterwards', async () => {
  expectAll(
    await textOn('2027-04-05', [FIRST]),
    'Suspendida desde el 31/03/2027, sin cobertura',
    'Cubierto hasta 30/03/2027 Plan',
    'Primera cuota impaga $ 49.000 (Salud Esencial, pago mensual) Venció el 28/02/2027',
  );
  const reinstated = [FIRST, payment('2027-04-10', months(2))];
  expectAll(await textOn('2027-04-10', reinstated), 'sin cobertura hasta el 10/04/2027 inclusive');
  expectAll(
    await textOn('2027-04-11', reinstated),
    'Días sin cobertura Del 31/03/2027 al 10/04/2027',
  );
});

it('asks for nothing and gives no reason once a term has ended, even after a later one', async () => {
  const ending = { reason: 'fraud', endsOn: '2027-02-20' } as const;
  const terms = [termFrom(ANCHOR, { ending }), termFrom('2027-06-01', { id: 2 })];
  const ledger = [FIRST, { ...payment('2027-06-01', [period('monthly', 'plus')]), termId: 2 }];
  const text = await textOn('2027-06-10', ledger, { terms });
  expectAll(
    text,
    'Finalizada el 20/02/2027, sin cobertura',
    'Cubierto hasta 19/02/2027',
    '01/02/2027 No llega',
  );
  expect(text).not.toMatch(/fraude|Próxima cuota|impaga|Se renueva|Salud Plus/i);
});

it('leaves out a refunded premium, and has nothing for a policy that was undone', () => {
  const annual = payment('2027-02-20', [period('annual')]);
  const refunded = conditionsOn('2027-02-26', [FIRST, annual, reversal(annual, '2027-02-25')]);
  expect(refunded).toMatchObject({ lastPaid: { billing: 'monthly' }, dueOn: '2027-02-28' });
  expect(conditionsOn('2027-02-10', [FIRST, reversal(FIRST, '2027-02-02', 'undone')])).toBeNull();
});

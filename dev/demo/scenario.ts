import { addDays, addMonths, type Day } from '@cobijo/domain/shared/calendar/days';
import { fold } from '@cobijo/domain/shared/identifiers/search-keys';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import type { Services } from '@cobijo/functions/platform/services';
import { Customer } from '../stage/customer';
import { sampleCuil, sampleDni } from '../stage/sample-people';
import { addAdmin, addProducer, addStaff } from '../stage/staff';
import { Stage } from '../stage/stage';
import { DEMO_ACCOUNTS } from './accounts';
import { playCarer } from './carer-stories';
import { playBooks } from './books-stories';
import { CAST, type Role } from './cast';
import { playInsurerSettings } from './insurer-story';
import { passDays } from './pass-days';
import { playProducerPay } from './producer-stories';
import { playProposals } from './proposal-stories';
import { playRequests } from './request-stories';
import { STORIES } from './stories';

const CITIES = ['Buenos Aires', 'Córdoba', 'Rosario', 'Mendoza', 'La Plata', 'Neuquén', 'Salta'];
const STORIES_AT_ONCE = 4;

function registrationOf({ firstName, lastName, gender, planId }: Role, index: number, today: Day) {
  const age = planId === 'senior' ? 66 + (index % 7) : 23 + ((index * 7) % 38);
  const mailbox = fold(`${firstName}.${lastName}`)
    .replace('ł', 'l')
    .replace(/[^a-z.]/g, '');
  return {
    firstName,
    lastName,
    gender,
    planId,
    email: index === 0 ? DEMO_ACCOUNTS.customer : `${mailbox}@example.com`,
    cuil: sampleCuil(sampleDni(500_000 + index * 1013)),
    birthDate: addDays(addMonths(today, -12 * age), -index * 8),
    phone: `11 15 5555-01${String(index).padStart(2, '0')}`,
    city: CITIES[index % CITIES.length],
    address: `Calle de Ejemplo ${100 + index * 37}`,
  };
}

/** Plays every story through the real operations, with the jobs' work, up to `today`. */
export async function loadScenario(services: Services, today: Day): Promise<void> {
  const office = new Stage(services, addDays(today, -400));
  const { uid } = await addAdmin(office, DEMO_ACCOUNTS.admin);
  const treasurer = { uid: (await addStaff(office, ['treasury'], DEMO_ACCOUNTS.treasury)).uid };
  for (const role of ['support', 'medical'] as const)
    await addStaff(office, [role], DEMO_ACCOUNTS[role]);
  const main = await addProducer(office, {
    email: DEMO_ACCOUNTS.producer,
    dni: sampleDni(100_200),
  });
  const other = await addProducer(office, {
    firstName: 'Esteban',
    lastName: 'Roldán',
    email: 'esteban.roldan@example.com',
    phone: '+5493515550151',
    dni: sampleDni(100_300),
    licence: '99002',
    commissionRate: 1250,
  });
  await addProducer(new Stage(services, addDays(today, -1)), {
    firstName: 'Lucía',
    lastName: 'Benítez',
    email: 'lucia.benitez.productora@example.com',
    phone: '+5492615550152',
    dni: sampleDni(100_400),
    licence: '99003',
    status: 'pending',
  });
  const producerDnis = [main.dni, main.dni, other.dni, ''];

  // The workers share one iterator, so each role is played once.
  const roles = CAST.entries();
  async function play(): Promise<void> {
    for (const [index, role] of roles) {
      const stage = new Stage(services, addDays(today, -role.daysAgo));
      const customer = await Customer.register(stage, {
        ...registrationOf(role, index, today),
        producerDni: producerDnis[index % producerDnis.length],
      });
      await STORIES[role.story]({
        customer,
        billing: role.billing,
        admin: { uid },
        treasurer,
        today,
      });
      await passDays(customer, today);
    }
  }
  await Promise.all(Array.from({ length: STORIES_AT_ONCE }, play));
  await playCarer(services, today, { uid }, main.dni);
  await runNamedJob(office.on(today).context('system'), 'underwriting');
  await playRequests(office.on(today), { uid });
  await playProducerPay(office, main, { uid });
  await playInsurerSettings(office.on(today), { uid });
  await playProposals(services, today, { producer: main, staff: { uid } });
  await playBooks(office, [main, other], { uid });
  for (const job of ['closing', 'reconciliation', 'signups', 'morning', 'figures'] as const)
    await runNamedJob(office.context('system'), job);
}

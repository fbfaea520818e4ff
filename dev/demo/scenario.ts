import type { StaffRole } from '@cobijo/domain/people/staff/records';
import { addDays, addMonths, monthOf, type Day } from '@cobijo/domain/shared/calendar/days';
import { fold } from '@cobijo/domain/shared/identifiers/search-keys';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import type { Services } from '@cobijo/functions/platform/services';
import { Customer } from '../stage/customer';
import { giveAccount, SAMPLE_PRODUCER_CBUS } from '../stage/producer-pay';
import { sampleCuil, sampleDni } from '../stage/sample-people';
import { addProducer, addStaff } from '../stage/staff';
import { Stage } from '../stage/stage';
import { DEMO_ACCOUNTS } from './accounts';
import { playCarer } from './carer-stories';
import { playBooks } from './books-stories';
import { CAST, type Role } from './cast';
import { giveInsurerAccount } from './insurer-story';
import { passDays } from './pass-days';
import { playProducerCash } from './producer-stories';
import { playProposals } from './proposal-stories';
import { playRequests } from './request-stories';
import { STORIES } from './stories';
import { playSupport } from './support-stories';

const CITIES = ['Buenos Aires', 'Córdoba', 'Rosario', 'Mendoza', 'La Plata', 'Neuquén', 'Salta'];
const STORIES_AT_ONCE = 4;
const OLDEST_STORY_DAYS = Math.max(...CAST.map(({ daysAgo }) => daysAgo));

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
export async function loadScenario(project: Services, today: Day): Promise<void> {
  const services = { ...project, isReplay: true };
  const office = new Stage(services, addDays(today, -400));
  const hire = async (role: StaffRole, email: string) => ({
    uid: (await addStaff(office, [role], email)).uid,
  });
  const admin = await hire('owner', DEMO_ACCOUNTS.admin);
  const treasurer = await hire('treasury', DEMO_ACCOUNTS.treasury);
  const support = await hire('support', DEMO_ACCOUNTS.support);
  await hire('medical', DEMO_ACCOUNTS.medical);
  await giveInsurerAccount(office, admin);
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
  for (const [at, producer] of [main, other].entries())
    await giveAccount(office, producer, SAMPLE_PRODUCER_CBUS[at]);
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
        admin,
        treasurer,
        today,
      });
      await passDays(customer, today);
    }
  }
  await Promise.all([
    ...Array.from({ length: STORIES_AT_ONCE }, play),
    playCarer(services, today, admin, main.dni),
    playProposals(services, today, { producer: main, staff: support }),
  ]);
  await runNamedJob(office.on(today).context('system'), 'underwriting');
  await playBooks(office, monthOf(addDays(today, -OLDEST_STORY_DAYS)), treasurer);
  await Promise.all([
    playRequests(office, admin),
    playProducerCash(office, main, admin),
    playSupport(office, support),
  ]);
  for (const job of ['closing', 'reconciliation', 'signups', 'morning', 'figures'] as const)
    await runNamedJob(office.context('system'), job);
}

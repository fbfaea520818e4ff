import { addDays, type Day } from '@cobijo/domain/shared/calendar/days';
import type { Services } from '@cobijo/functions/platform/services';
import { SampleProposal } from '../stage/proposal';
import { Stage } from '../stage/stage';

/** One unopened, one opened and one expired for the producer, and one of support's own. */
export async function playProposals(
  services: Services,
  today: Day,
  sellers: Record<'producer' | 'staff', { uid: string }>,
): Promise<void> {
  const make = (seller: { uid: string }, daysAgo: number, details: object) =>
    SampleProposal.make(new Stage(services, addDays(today, -daysAgo)), seller, details);
  await make(sellers.producer, 10, {
    firstName: 'Paula',
    lastName: 'Irigoyen',
    email: 'paula.irigoyen@example.com',
  });
  const opened = await make(sellers.producer, 3, {
    firstName: 'Nélida',
    lastName: 'Aráoz',
    email: '',
    planId: 'senior',
    note: 'Lo conversa con su hija. Llamar el viernes.',
  });
  await opened.open();
  await make(sellers.producer, 0, {
    firstName: 'Romina',
    lastName: 'Salcedo',
    email: 'romina.salcedo@example.com',
    planId: 'plus',
  });
  await make(sellers.staff, 1, {
    firstName: 'Inés',
    lastName: 'Barrera',
    email: 'ines.barrera@example.com',
  });
}

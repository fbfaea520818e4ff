import type { Member } from '@cobijo/domain/people/members/records';
import { render, renderHook } from '@testing-library/react';
import { MemoryRouter } from 'react-router-dom';
import { expect, test } from 'vitest';
import { signedInHint } from '@/lib/browser-memory';
import { SessionContext, type Session } from '@/lib/session/session';
import { CHILD, CLAIM_DAY, claimant } from '@/lib/testing/claimant';
import { AccountKeeper } from './account-keeper';
import { savedAccount, savedPeople, useSavedAccount } from './saved-account';
import { savedAccountOf } from './saved-account-of';

const AT = '2057-06-10T15:00:00.000Z';
const ana = claimant({ family: [CHILD] });

const signedIn = (member: Member | null, changes = {}): Session => ({
  status: 'signed-in',
  role: 'customer',
  staffRoles: [],
  uid: ana.id,
  email: ana.email,
  member,
  demoDay: CLAIM_DAY,
  ...changes,
});

function keep(session: Session) {
  const keeper = (value: Session) => (
    <SessionContext value={value}>
      <AccountKeeper />
    </SessionContext>
  );
  const { rerender } = render(keeper(session));
  return (next: Session) => rerender(keeper(next));
}

test('no health fact changes what is saved', () => {
  const withHealthFacts = {
    ...ana,
    claims: [{ isOpen: true }],
    declaration: { id: 'declaration-9', declaredOn: CLAIM_DAY },
    declarationRequestedOn: CLAIM_DAY,
    family: [
      { ...CHILD, isTotallyDisabled: true, staysPastAgeLimit: true },
      { ...CHILD, id: 'lola', status: 'rejected', enteredOn: null, rejectionReason: 'Asma' },
    ],
  } as Member;
  const saved = savedAccountOf(withHealthFacts, CLAIM_DAY, AT);
  expect(saved?.cards.map(({ name }) => name)).toEqual(['Ana Paz', 'Mateo Paz']);
  expect(saved).toEqual(savedAccountOf(ana, CLAIM_DAY, AT));
});

test('a suspended member is saved as uncovered, with no amount', () => {
  const saved = savedAccountOf(ana, '2057-09-05', AT);
  expect(saved).toMatchObject({
    asOf: '10/06/2057 12:00',
    state: 'suspended',
    headline: { title: 'Hoy no tiene cobertura' },
    cards: [{ isCovered: false }, { isCovered: false }],
  });
  expect(JSON.stringify(saved)).not.toContain('$');
});

test('each answer of the server is saved, and the same record on a later day is not', () => {
  const change = keep(signedIn(ana));
  change(signedIn({ ...ana }, { demoDay: '2057-09-05' }));
  expect(savedAccount.get()).toMatchObject({ uid: ana.id, state: 'active' });
  change(signedIn({ ...ana, firstName: 'Anabel' }));
  expect(savedAccount.get()?.greeting).toBe('Hola, Anabel');
});

test.each<[string, Session, boolean]>([
  ['the session is loading', { status: 'loading' }, true],
  ['the server is out of reach', { status: 'offline' }, true],
  ['the session ends', { status: 'signed-out' }, false],
  ['the record is gone', signedIn(null), false],
  ['staff sign in', signedIn(null, { role: 'admin', uid: 'other' }), false],
  ['no policy is left', signedIn({ ...ana, membership: { ...ana.membership, term: null } }), false],
])('the saved account when %s', (_, session, isKept) => {
  keep(signedIn(ana))(session);
  expect(localStorage.getItem('saved-account') !== null).toBe(isKept);
});

test('it is shown only to its own login, and only in this format', () => {
  const shownTo = (uid: string) => {
    signedInHint.set({ uid, role: 'customer' });
    const { result, unmount } = renderHook(useSavedAccount, { wrapper: MemoryRouter });
    unmount();
    return result.current;
  };
  const saved = savedAccountOf(ana, CLAIM_DAY, AT);
  localStorage.setItem('saved-account', JSON.stringify(saved));
  expect(shownTo(ana.id)).toEqual(saved);
  expect(shownTo('other')).toBeNull();
  localStorage.setItem('saved-account', JSON.stringify({ ...saved, format: 0 }));
  expect(shownTo(ana.id)).toBeNull();
});

test("a carer's device keeps each person that it opened, until their access ends", () => {
  const marta = { ...ana, id: 'marta', firstName: 'Marta' };
  const carer = { ...ana, caresFor: ['marta', 'raul'] };
  const savedIds = () => savedPeople.get()?.accounts.map(({ uid }) => uid);
  const next = keep(signedIn(marta, { carer }));
  next(signedIn(carer));
  expect([savedAccount.get()?.uid, savedIds()]).toEqual([ana.id, ['marta']]);

  signedInHint.set({ uid: ana.id, role: 'customer' });
  const shownAt = (address: string) => {
    const wrapper = (props: object) => <MemoryRouter initialEntries={[address]} {...props} />;
    return renderHook(useSavedAccount, { wrapper }).result.current?.greeting;
  };
  expect(shownAt('/myaccount?titular=marta')).toBe('Póliza de Marta');
  expect(shownAt('/myaccount?titular=raul')).toBeUndefined();

  next(signedIn({ ...carer, caresFor: ['raul'] }));
  expect(savedIds()).toEqual([]);
  next({ status: 'signed-out' });
  expect(savedPeople.get()).toBeNull();
});

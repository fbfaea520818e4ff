import { expect, test } from 'vitest';
import type { CertificateUpload } from '../insurer/insurer-certificates/records';
import {
  DELETE,
  DELETE_WITH_MEMBER,
  type Person,
  type PersonalDataRule,
} from '../shared/personal-data/declaration';
import { PERSONAL_DATA, PERSONAL_DATA_RULES } from './personal-data';

const ANA: Person = {
  id: 'ana',
  email: 'ana@example.com',
  emailHash: 'hash',
  cuil: '27301234568',
  producerId: 'agent',
};
const NOW = '2027-01-20T15:00:00.000Z';

const ruleOf = (name: keyof typeof PERSONAL_DATA, at = 0) =>
  (PERSONAL_DATA[name] as PersonalDataRule<object>[])[at]!;

const downloaded = ({ download }: PersonalDataRule<object>, record: object, person = ANA) =>
  'contents' in download ? download.contents(record, person) : undefined;

const erased = ({ erase }: PersonalDataRule<object>, record: object) =>
  typeof erase === 'function' ? erase(record, ANA, NOW) : erase;

const keys = PERSONAL_DATA_RULES.flatMap(({ download }) => ('key' in download ? download.key : []));

test('the download has every released key, and no key twice', () => {
  const released =
    'account declarations certificates orders transfers payments heldPayments bankCredits debits requests mail activity';
  expect(keys).toEqual(expect.arrayContaining(released.split(' ')));
  expect(keys).toEqual([...new Set(keys)]);
});

test('what goes with the member is found by its path, which a transaction can delete', () => {
  const rules = PERSONAL_DATA_RULES.filter(({ erase }) => erase === DELETE_WITH_MEMBER);
  expect(rules.flatMap(({ find }) => find(ANA))).toEqual([
    { kind: 'path', path: 'users/ana' },
    { kind: 'path', path: 'familyHealth/ana' },
    { kind: 'path', path: 'producers/agent/insured/ana' },
    { kind: 'path', path: 'addressFlags/ana' },
  ]);
});

test("every folder that an erasure empties is the member's alone", () => {
  const folders = PERSONAL_DATA_RULES.flatMap((rule) => rule.folders?.(ANA) ?? []);
  expect(folders).toContain('declarations/ana/');
  expect(folders.filter((folder) => !folder.endsWith('/ana/'))).toEqual([]);
});

test.each([
  [{ template: 'password-reset', uid: 'ana' }, true],
  [{ template: 'request-received', requestId: 'r' }, true],
  [{ template: 'password-reset', uid: 'eva' }, false],
  [{ template: 'relative-approved', memberId: 'eva' }, false],
  [{ template: 'producer-address', producerId: 'eva' }, false],
])('mail to her address about %j is in her download: %s', (content, isIncluded) => {
  expect(downloaded(ruleOf('mail'), { to: ANA.email, content }) !== null).toBe(isIncluded);
});

test("of someone else's request, a member gets only their own e-mail or CUIL", () => {
  const about = { kind: 'withdrawal', requestedAt: NOW };
  const mention = (email: string, cuil: string, person = ANA) =>
    downloaded(ruleOf('requests', 1), { ...about, code: 'X', typed: { email, cuil } }, person);
  expect(mention('eva@example.com', ANA.cuil)).toEqual({ ...about, cuil: ANA.cuil });
  expect(mention(ANA.email, '20111111112')).toEqual({ ...about, email: ANA.email });
  expect(mention(ANA.email, '', { ...ANA, cuil: '' })).toEqual({ ...about, email: ANA.email });
});

test("an erasure takes her address, and nobody else's, out of money that is not hers", () => {
  const held = (suggested: string, payerEmail: string | null) => ({
    suggestion: { email: suggested },
    provider: { paymentId: '1', payerEmail },
  });
  const rule = ruleOf('heldPayments', 1);
  const other = 'eva@example.com';
  expect(erased(rule, held(ANA.email, ANA.email))).toEqual({ ...held('', null), suggestion: null });
  expect(erased(rule, held(ANA.email, other))).toEqual({ ...held('', other), suggestion: null });
  expect(erased(rule, held(other, ANA.email))).toEqual(held(other, null));
});

const ana = { id: 'ana', name: 'Ana Paz', cuil: ANA.cuil };
const eva = { id: 'eva', name: 'Eva Sosa', cuil: '27111111117' };

test.each<[Partial<CertificateUpload>, unknown]>([
  [{ status: 'assigned', holder: ana }, DELETE],
  [{ status: 'waiting', cause: 'second', candidates: [ana] }, DELETE],
  [{ status: 'waiting', cause: 'uncovered', candidates: [ana] }, DELETE],
  [
    { status: 'waiting', cause: 'several', candidates: [ana, eva] },
    { cause: 'several', candidates: [eva] },
  ],
  [
    { status: 'waiting', cause: 'doubtful', candidates: [ana] },
    { cause: 'nobody', candidates: [] },
  ],
])("an erasure turns the insurer's file %j into %j", (upload, revision) => {
  const rule = ruleOf('certificateUploads');
  expect(rule.only?.(upload, ANA)).toBe(true);
  expect(rule.only?.(upload, { ...ANA, id: 'someone-else' })).toBe(false);
  expect(erased(rule, upload)).toEqual(revision);
  expect(JSON.stringify(downloaded(rule, upload))).not.toContain(eva.name);
});

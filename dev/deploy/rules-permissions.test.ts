import { readFileSync } from 'node:fs';
import { PERMISSIONS } from '@cobijo/domain/people/staff/permissions';
import { expect, it } from 'vitest';

const rules = readFileSync(new URL('../../firestore.rules', import.meta.url), 'utf8');

it('gives each permission the same roles in the rules as in the table', () => {
  const [, map = ''] = /rolesWith\(permission\) \{\s*return (\{[^}]*\})/.exec(rules) ?? [];
  const shared = Object.entries(PERMISSIONS).filter(([, { roles }]) => roles.length > 0);
  expect(JSON.parse(map.replaceAll("'", '"'))).toEqual(
    Object.fromEntries(shared.map(([permission, { roles }]) => [permission, roles])),
  );
});

it('asks only for permissions that exist', () => {
  const asked = [...rules.matchAll(/may\('([^']*)'\)/g)].map(([, permission]) => permission);
  expect(asked).toContain('members.read');
  expect(Object.keys(PERMISSIONS)).toEqual(expect.arrayContaining(asked));
});

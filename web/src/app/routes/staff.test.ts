import { expect, test } from 'vitest';
import { paths } from '@/lib/paths';
import { STAFF_ROUTES } from './staff';

const routed = STAFF_ROUTES.flatMap(({ children = [] }) => children.map(({ path }) => path));
const isUnderAdmin = (path: unknown) =>
  typeof path === 'string' && `${path}/`.startsWith(`${paths.admin}/`);

test("every staff screen is under /admin, since no other address loads the staff's routes", () => {
  expect(routed.filter((path) => !isUnderAdmin(path))).toEqual([]);
});

test('every fixed address under /admin has a screen', () => {
  expect(routed).toEqual(expect.arrayContaining(Object.values(paths).filter(isUnderAdmin)));
});

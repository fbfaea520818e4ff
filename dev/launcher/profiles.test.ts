import { expect, test } from 'vitest';
import * as profiles from './profiles';

test('stacks that run side by side share no port', () => {
  const { demo, secondTest, throwaway } = profiles;
  const ports = [demo, profiles.test, secondTest, throwaway].flatMap((each) => [
    ...new Set(Object.values(each.ports)),
  ]);
  expect(ports).toEqual([...new Set(ports)]);
});

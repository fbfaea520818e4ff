import { expect, test } from 'vitest';
import { marksFor } from './scale';

test.each([
  [
    [0, 0],
    [0, 1],
  ],
  [
    [1, 3],
    [0, 1, 2, 3],
  ],
  [
    [12, 37],
    [0, 10, 20, 30, 40],
  ],
  [
    [-30, 140],
    [-50, 0, 50, 100, 150],
  ],
  [[-3], [-3, -2, -1, 0]],
])('the marks for %j are %j', (values, marks) => {
  expect(marksFor(values)).toEqual(marks);
});

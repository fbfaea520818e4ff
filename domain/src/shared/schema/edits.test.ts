import { expect, test } from 'vitest';
import { fieldsEdited, withEdits } from './edits';

const opened = { city: 'Rosario', phone: '1' };
const typed = { city: 'Salta', phone: '1' };
const savedMeanwhile = { city: 'Rosario', phone: '2' };

test('a form saves what its user changed, and keeps what someone else changed meanwhile', () => {
  const editedFields = fieldsEdited(opened, typed);
  expect(withEdits(savedMeanwhile, { ...typed, editedFields })).toEqual({
    city: 'Salta',
    phone: '2',
  });
});

test('an untouched form saves nothing, and a call that names no edits saves everything', () => {
  expect(withEdits(savedMeanwhile, { ...opened, editedFields: [] })).toEqual(savedMeanwhile);
  expect(withEdits(savedMeanwhile, typed)).toEqual(typed);
});

test('naming a field that is not editable adds nothing', () => {
  const input = { ...typed, role: 'admin', editedFields: ['role'] };
  expect(withEdits(savedMeanwhile, input)).toEqual(savedMeanwhile);
});

import { expect, test } from 'vitest';
import { claimant } from '@/lib/testing/claimant';
import { endingEffects } from './ending-effects';

const effectsOn = (changes: object) => endingEffects(claimant(changes), 'fraud');

test('says nothing of a debit or a family that the member lacks', () => {
  expect(effectsOn({})).toBe(
    'Los avisos de pago se detienen ahora. Avisamos al titular por correo, sin decir la causa.',
  );
});

test.each([
  [{ familyCuils: ['20990000019'] }, 'Su familia pierde la cobertura'],
  [{ debit: { status: 'authorized' } }, 'cancele su débito'],
  [{ email: '', carer: { firstName: 'Laura', email: 'laura@example.com' } }, 'Avisamos a Laura'],
  [{ email: '' }, 'avísele por otro medio'],
])('for %j it says "%s"', (changes, words) => {
  expect(effectsOn(changes)).toContain(words);
});

test('after a death it says that the e-mail gives condolences', () => {
  expect(endingEffects(claimant(), 'death')).toContain('pésame');
});

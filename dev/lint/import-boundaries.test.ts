import { describe, expect, test } from 'vitest';
import { lintSamples } from './lint-samples';

const BOUNDARIES = 'cobijo(import-boundaries)';
const FEATURE = 'web/src/features/staff/brand-new/page.tsx';

const lintImports = (imports: [path: string, specifier: string][]) =>
  lintSamples(imports.map(([path, specifier]) => [path, `import '${specifier}';`]));
const lintInFeature = (samples: string[]) => lintSamples(samples.map((code) => [FEATURE, code]));

describe('import boundaries', () => {
  test.each(
    lintImports([
      ['web/src/lib/a.ts', '@cobijo/functions/platform/clock'],
      ['web/src/lib/a.ts', '../../../functions/src/index'],
      ['web/src/lib/a.ts', '@cobijo/dev/demo/accounts'],
      ['functions/src/a.ts', '../../web/src/lib/a'],
      ['functions/src/a.ts', '@/lib/a'],
      ['functions/src/a.ts', '../../dev/sandbox/credentials'],
      ['domain/src/a.ts', '@cobijo/functions'],
      ['domain/src/a.ts', 'node:fs'],
      ['domain/src/a.ts', 'crypto'],
      ['domain/src/a.ts', 'firebase/firestore'],
      ['domain/src/a.ts', 'firebase-admin/auth'],
      ['domain/src/a.ts', 'react'],
      [FEATURE, '@/features/staff/other/page'],
      [FEATURE, '../other/page'],
      [FEATURE, '@/lib/../features/staff/other/page'],
      [FEATURE, '@/app/routes'],
      ['web/src/ui/a.tsx', '@/features/staff/other/page'],
      ['web/src/lib/a.ts', '../app/routes'],
      ['web/src/lib/a.ts', '@/ui/toast'],
      ['web/src/ui/a.tsx', '@/shared/billing/plan-price'],
      ['web/src/ui/a.tsx', '@/lib/call-operation'],
      ['web/src/ui/a.tsx', '@cobijo/domain/people/members/records'],
      ['web/src/shared/billing/a.tsx', '@/features/auth/login-form'],
      [FEATURE, '@/features/auth/login-form'],
      [FEATURE, '@/features/customer/brand-new/page'],
      ['functions/src/platform/a.ts', '../core/stores/member-store'],
      ['functions/src/core/ledger/a.ts', '../../features/billing/orders/place-order'],
      ['functions/src/features/billing/cards/a.ts', '../../cover/terms/end-term'],
      ['functions/src/features/brand-new/a.ts', '../rights/erasure/erase-member'],
      ['functions/src/features/brand-new/a.ts', '../../entry/run-operation'],
      ['domain/src/shared/a.ts', '../catalogue/plans'],
      ['domain/src/membership/a.ts', '../people/members/records'],
      ['domain/src/brand-new/a.ts', '../registry/collections'],
      ['domain/src/billing/orders/a.ts', '../../testing/histories'],
    ]),
  )('$path cannot $code', ({ broken }) => {
    expect(broken).toEqual([BOUNDARIES]);
  });

  test.each(
    lintImports([
      ['web/src/app/routes.tsx', '@/features/staff/other/page'],
      [FEATURE, '@/features/staff/brand-new/form'],
      [FEATURE, './parts/form'],
      [FEATURE, '@/ui/button'],
      [FEATURE, '@cobijo/domain/shared/calendar/days'],
      ['functions/src/a.ts', '@cobijo/domain/shared/calendar/days'],
      ['functions/src/a.ts', 'node:crypto'],
      ['functions/src/features/brand-new/a.ts', '../cover/terms/end-term'],
      ['functions/src/features/billing/cards/a.ts', '../orders/open-order'],
      ['functions/src/entry/a.ts', '../features/brand-new/operations'],
      ['domain/src/registry/a.ts', '../brand-new/records'],
      ['domain/src/brand-new/a.ts', '../billing/ledger/records'],
      ['domain/src/a.ts', 'yup'],
      ['domain/src/a.ts', '../../settings.json'],
      ['dev/demo/a.ts', '@cobijo/functions/platform/clock'],
    ]),
  )('$path may $code', ({ broken }) => {
    expect(broken).toEqual([]);
  });

  test.each(
    lintInFeature([
      "export * from '@/app/routes';",
      "export { routes } from '@/app/routes';",
      "await import('@/app/routes');",
      'await import(`../${String(1)}/page`);',
      "export type Routes = import('@/app/routes').Routes;",
      "// eslint-disable-next-line\nimport '@/app/routes';",
    ]),
  )('there is no way round by $code', ({ broken }) => {
    expect(broken).toContain(BOUNDARIES);
  });
});

test.each(
  lintSamples([
    ['functions/src/helpers/a.ts', 'export const a = 1;'],
    ['web/src/features/loose/a.tsx', 'export const a = 1;'],
  ]),
)('$path is refused, since it is in no layer', ({ broken }) => {
  expect(broken).toEqual([BOUNDARIES]);
});

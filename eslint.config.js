import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { declaredQueries } from './dev/lint/declared-queries.js';
import { importBoundaries } from './dev/lint/import-boundaries.js';

const TESTS = ['tests/**/*.ts', '**/*.test.{ts,tsx}'];
const CLOCK_READS = [
  "MemberExpression[object.name='Date'][property.name='now']",
  "NewExpression[callee.name='Date'][arguments.length=0]",
  "CallExpression[callee.name='Date']",
];

export default defineConfig(
  globalIgnores(['.local', 'functions/lib', 'web/dist', 'test-results', 'emulator-data']),
  js.configs.recommended,
  {
    plugins: {
      cobijo: {
        rules: { 'import-boundaries': importBoundaries, 'declared-queries': declaredQueries },
      },
    },
    linterOptions: { noInlineConfig: true },
    rules: {
      'cobijo/import-boundaries': 'error',
      'cobijo/declared-queries': 'error',
      eqeqeq: ['error', 'smart'],
    },
  },
  { files: ['**/*.{js,mjs,cjs}'], languageOptions: { globals: globals.node } },
  { files: ['dev/sandbox/*-widget.js'], languageOptions: { globals: globals.browser } },
  {
    files: ['**/*.{ts,tsx}'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: {
      parserOptions: {
        project: 'dev/lint/tsconfig.lint.json',
        tsconfigRootDir: import.meta.dirname,
      },
    },
    rules: {
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': [
        'error',
        { allowAny: false, allowBoolean: false, allowNullish: false, allowRegExp: false },
      ],
    },
  },
  { files: ['web/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  {
    files: ['domain/**/*.ts'],
    ignores: TESTS,
    rules: {
      'no-restricted-syntax': [
        'error',
        ...CLOCK_READS.map((selector) => ({
          selector,
          message: 'domain does not read the clock: take the date as an argument.',
        })),
      ],
    },
  },
  {
    // Tests need no annotations, but a promise that nobody awaits is still a check that cannot fail.
    files: TESTS,
    rules: Object.fromEntries(
      [
        'no-non-null-assertion',
        'no-unsafe-argument',
        'no-unsafe-assignment',
        'no-unsafe-call',
        'no-unsafe-member-access',
        'no-unsafe-return',
        'restrict-plus-operands',
        'restrict-template-expressions',
      ].map((rule) => [`@typescript-eslint/${rule}`, 'off']),
    ),
  },
);

// A lint rule for `domain`, whose answers must depend on their arguments alone.
const CLOCK_READS = [
  "MemberExpression[object.name='Date'][property.name='now']",
  "NewExpression[callee.name='Date'][arguments.length=0]",
  "CallExpression[callee.name='Date']",
];

export const noClock = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const report = (node) =>
      context.report({
        node,
        message: 'domain does not read the clock: take the date as an argument.',
      });
    return Object.fromEntries(CLOCK_READS.map((selector) => [selector, report]));
  },
};

const ANY_DAY = '2027-01-31';

type Address = string | ((...ids: never[]) => string);

/** What a program outside the product can rely on. */
export interface InterfaceSources {
  operations: Record<string, (today: string) => { describe: () => object }>;
  downloads: Address[];
  pages: Address[];
  commands: string[];
  settings: object;
}

/** One line for each fact, so that a failed comparison names what was lost. */
export interface ReleaseInterface {
  offers: string[];
  /** The inputs that a call must carry. */
  requires: string[];
}

/** The parts of yup's description of a schema that a caller would notice. */
interface Described {
  type: string;
  optional?: boolean;
  nullable?: boolean;
  default?: unknown;
  oneOf?: unknown[];
  fields?: Record<string, Described>;
  innerType?: Described;
}

function* inputsOf(path: string, input: Described): Generator<[string, Described]> {
  yield [path, input];
  for (const [name, field] of Object.entries(input.fields ?? {}))
    yield* inputsOf(`${path}.${name}`, field);
  if (input.innerType) yield* inputsOf(`${path}[]`, input.innerType);
}

const offersOfInput = ([path, { type, nullable, oneOf = [] }]: [string, Described]) => [
  `input ${path}: ${type}`,
  ...(nullable ? [`input ${path} = null`] : []),
  ...oneOf.map((value) => `input ${path} = ${JSON.stringify(value)}`),
];

const patternOf = (address: Address) =>
  typeof address === 'string'
    ? address
    : address(...(Array(address.length).fill(':id') as never[]));

const settingsOf = (path: string, value: unknown): string[] =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.entries(value).flatMap(([name, inner]) => settingsOf(`${path}.${name}`, inner))
    : [`${path}: ${Array.isArray(value) ? 'list' : typeof value}`];

export function describeInterface(sources: InterfaceSources): ReleaseInterface {
  const inputs = Object.entries(sources.operations).flatMap(([name, schema]) => [
    ...inputsOf(name, schema(ANY_DAY).describe() as Described),
  ]);
  const offers = [
    ...inputs.flatMap(offersOfInput),
    ...sources.downloads.map((address) => `download ${patternOf(address)}`),
    ...sources.pages.map((address) => `page ${patternOf(address)}`),
    ...sources.commands.map((name) => `command ${name}`),
    ...settingsOf('settings', sources.settings),
  ];
  return {
    offers: [...new Set(offers)].sort(),
    requires: inputs
      .filter(([, input]) => input.optional === false && input.default === undefined)
      .map(([path]) => path)
      .sort(),
  };
}

/** The inputs that are required now, of objects which a release's callers already send. */
export const newlyRequired = (released: ReleaseInterface, now: ReleaseInterface) =>
  now.requires.filter(
    (path) =>
      !released.requires.includes(path) &&
      released.offers.includes(`input ${path.replace(/\.\w+$/, '')}: object`),
  );

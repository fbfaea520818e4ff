/** The names that more than one of the groups has. */
type Repeated<Groups, Seen = never, Found = never> = Groups extends [infer First, ...infer Rest]
  ? Repeated<Rest, Seen | keyof First, Found | (keyof First & Seen)>
  : Found;

/** Asks for a property that no list has, so that the compiler's message shows the repeated names. */
type WithoutRepeats<Groups> = [Repeated<Groups>] extends [never]
  ? unknown
  : { declaredTwice: Repeated<Groups> };

type Merged<Groups, All = unknown> = Groups extends [infer First, ...infer Rest]
  ? Merged<Rest, All & First>
  : { [Name in keyof All]: All[Name] };

/** Joins what the topics declare into one object. A name that two of them declare does not compile. */
export const gather = <Groups extends object[]>(groups: [...Groups] & WithoutRepeats<Groups>) =>
  Object.assign({}, ...(groups as object[])) as Merged<Groups>;

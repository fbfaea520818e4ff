import { lazy, type ComponentType } from 'react';
import { reloadIfRedeployed } from './reload-if-redeployed';

/** `React.lazy` for a named export. */
export const lazyScreen = <Name extends string, Props>(
  load: () => Promise<Record<Name, ComponentType<Props>>>,
  name: Name,
) => lazy(async () => ({ default: (await load().catch(reloadIfRedeployed))[name] }));

/** Fetches code that is about to be needed. A failure will show when it really is. */
export const prefetch = (...loads: (() => Promise<unknown>)[]) => {
  void Promise.allSettled(loads.map((load) => load()));
};

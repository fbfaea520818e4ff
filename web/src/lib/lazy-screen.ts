import { createElement, lazy, useState, type ComponentType, type ReactElement } from 'react';
import { matchRoutes, type RouteObject } from 'react-router-dom';
import { reloadIfRedeployed } from './reload-if-redeployed';

/**
 * `React.lazy` for a named export. After `preload` it draws without suspending, which matters
 * because React keeps a fallback on screen for 300 ms however soon the code is there.
 */
export function lazyScreen<Name extends string, Props extends object>(
  load: () => Promise<Record<Name, ComponentType<Props>>>,
  name: Name,
) {
  let loaded: ComponentType<Props> | undefined;
  const preload = async () => (loaded = (await load().catch(reloadIfRedeployed))[name]);
  const Lazy = lazy(async () => ({ default: await preload() })) as ComponentType<Props>;
  function Screen(props: Props) {
    // Chosen once, since changing from one to the other would reset the screen.
    const [component] = useState(() => loaded ?? Lazy);
    return createElement(component, props);
  }
  return Object.assign(Screen, { preload });
}

type MaybeLazy = ReactElement & { type: { preload?: () => Promise<unknown> } };

/** Loads the lazy screens that an address will draw. A failure will show when they are drawn. */
export const preloadScreens = (routes: RouteObject[], pathname: string) =>
  Promise.allSettled(
    (matchRoutes(routes, pathname) ?? []).map(async ({ route }) =>
      (route.element as MaybeLazy | undefined)?.type.preload?.(),
    ),
  );

/** Fetches code that is about to be needed. A failure will show when it really is. */
export const prefetch = (...loads: (() => Promise<unknown>)[]) => {
  void Promise.allSettled(loads.map((load) => load()));
};

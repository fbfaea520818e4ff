import { useLocation, useNavigate, useSearchParams } from 'react-router-dom';

/** Filters kept in the address, so that a link, a reload and Back all keep them. */
export function useUrlFilters<Name extends string>() {
  const [parameters] = useSearchParams();
  const navigate = useNavigate();
  const { pathname } = useLocation();

  function go(search: string) {
    // This screen stays up while the next one loads, and a late search must not call it back.
    if (window.location.pathname === pathname) void navigate({ search }, { replace: true });
  }

  function set(name: Name, value: string) {
    // The address itself, since a second change can come before the first is rendered.
    const next = new URLSearchParams(window.location.search);
    if (value) next.set(name, value);
    else next.delete(name);
    go(next.toString());
  }

  return {
    get: (name: Name) => parameters.get(name) ?? '',
    set,
    isSet: parameters.size > 0,
    clear: () => go(''),
  };
}

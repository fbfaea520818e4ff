import { useCombobox } from 'downshift';
import { Search } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { counted } from '@/lib/counted';
import { dataOf, type Live } from '@/lib/live/live';
import { TextButton } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Input } from '@/ui/form/controls';
import { Muted } from '@/ui/layout';
import { addressOf, keyOf, ResultContent } from './search-result';
import styles from './search.module.css';
import { useSearchResults, type SearchResult, type SearchResults } from './use-search-results';

const MAX_LENGTH = 254;
const { InputKeyDownEnter, ItemClick, InputKeyDownArrowDown, InputKeyDownArrowUp, ItemMouseMove } =
  useCombobox.stateChangeTypes;

function statusOf(typed: string, search: Live<SearchResults>): string {
  if (typed.trim() === '')
    return 'Titulares y familiares, por nombre, correo, teléfono, CUIL, DNI, póliza o código.';
  if (search.status === 'loading') return 'Buscando…';
  if (search.status === 'offline') return 'Sin conexión. La búsqueda sigue sola cuando vuelva.';
  if (search.status === 'error') return 'No pudimos buscar.';
  const { results, hasMore, isCodeWithheld } = search.data;
  if (hasMore) return 'Hay más coincidencias. Agregue un nombre o un apellido, o use el DNI.';
  if (results.length > 0) return counted(results.length, 'resultado', 'resultados');
  return isCodeWithheld
    ? 'Su cuenta no puede buscar solicitudes por su código. Busque al titular.'
    : 'Nadie coincide. De un nombre o un correo alcanza con el comienzo; los números y los códigos van completos.';
}

export function SearchDialog({ onClose }: { onClose: () => void }) {
  const navigate = useNavigate();
  const field = useRef<HTMLElement>(null);
  const [typed, setTyped] = useState('');
  const [highlighted, setHighlighted] = useState(0);
  // Someone who pastes a number presses Enter before its result is there.
  const [isEnterWaiting, setEnterWaiting] = useState(false);
  const search = useSearchResults(typed);
  const results = dataOf(search)?.results ?? [];

  function open(result: SearchResult) {
    onClose();
    void navigate(addressOf(result));
  }

  const highlightedIndex = Math.min(highlighted, results.length - 1);
  const { getInputProps, getMenuProps, getItemProps } = useCombobox({
    items: results,
    inputValue: typed,
    isOpen: results.length > 0,
    selectedItem: null,
    highlightedIndex,
    onHighlightedIndexChange({ type, highlightedIndex: index }) {
      if (type === InputKeyDownArrowDown || type === InputKeyDownArrowUp || type === ItemMouseMove)
        setHighlighted(index);
    },
    onSelectedItemChange({ type, selectedItem }) {
      if (selectedItem && (type === InputKeyDownEnter || type === ItemClick)) open(selectedItem);
    },
  });

  useEffect(() => field.current?.querySelector('input')?.focus(), []);
  const openOnlyResult = useEffectEvent(() => {
    const [only, another] = results;
    if (only && !another) open(only);
  });
  const isEnterDue = isEnterWaiting && search.status === 'ready';
  useEffect(() => {
    if (isEnterDue) openOnlyResult();
  }, [isEnterDue]);

  const inputProps = getInputProps({
    'aria-labelledby': undefined,
    onChange({ currentTarget }) {
      setTyped(currentTarget.value);
      setHighlighted(0);
      setEnterWaiting(false);
    },
    onKeyDown({ key }) {
      if (key === 'Escape') onClose();
      if (key === 'Enter' && search.status === 'loading') setEnterWaiting(true);
    },
  });

  return (
    <Dialog title="Buscar persona" size="lg" isAtTop onClose={onClose}>
      <search ref={field}>
        <Input
          {...inputProps}
          label="Nombre, número o código"
          hideLabel
          placeholder="Nombre, teléfono, DNI…"
          enterKeyHint="search"
          spellCheck={false}
          maxLength={MAX_LENGTH}
          adornment={<Search size={20} />}
        />
      </search>
      <ul
        {...getMenuProps({ 'aria-label': 'Resultados' })}
        className={styles.results}
        hidden={results.length === 0}
      >
        {results.map((item, index) => (
          <li
            key={keyOf(item)}
            className={styles.result}
            {...getItemProps({ item, index, 'aria-selected': index === highlightedIndex })}
          >
            <ResultContent result={item} />
          </li>
        ))}
      </ul>
      <Muted small aria-live="polite">
        {statusOf(typed, search)}{' '}
        {search.status === 'error' && <TextButton onClick={search.retry}>Reintentar</TextButton>}
      </Muted>
    </Dialog>
  );
}

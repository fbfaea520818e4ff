import { fold } from '@cobijo/domain/shared/identifiers/search-keys';
import { useFormikContext } from 'formik';
import { useEffect } from 'react';
import { TextButton } from '@/ui/button';
import { Combobox } from '@/ui/form/combobox';
import { useBoundField } from '@/ui/form/use-bound-field';
import { useProducers, type ListedProducer } from './use-producers';

const NAME = 'producerDni';
const MAX_SHOWN = 30;

const optionOf = ({ dni, name }: ListedProducer) => ({
  value: dni,
  label: name,
  note: `DNI ${dni}`,
});

function matches({ dni, name }: ListedProducer, query: string) {
  const text = `${fold(name)} ${dni}`;
  return fold(query)
    .replaceAll('.', '')
    .split(/\s+/)
    .every((word) => text.includes(word));
}

/** `current` is the member's producer, who stays on offer even when no longer listed. */
export function ProducerField({ current }: { current?: ListedProducer | null }) {
  const { value, error } = useBoundField(NAME);
  const { setFieldValue } = useFormikContext();
  const { outcome, retry } = useProducers();

  const isLoaded = typeof outcome !== 'string';
  const listed = isLoaded ? outcome : [];
  const producers = current
    ? [current, ...listed.filter(({ dni }) => dni !== current.dni)]
    : listed;
  const chosen = producers.find(({ dni }) => dni === value);

  // A link from someone who is not a producer must not stand in the way of the purchase.
  const isUnknown = isLoaded && value !== '' && !chosen;
  useEffect(() => {
    if (isUnknown) void setFieldValue(NAME, '');
  }, [isUnknown, setFieldValue]);

  const unnamed = outcome === 'loading' ? 'Buscando su nombre...' : 'Quien le envió el enlace';
  const hint = chosen
    ? 'Lo asesora en su compra'
    : 'Si alguien lo asesoró, búsquelo por nombre o DNI';
  const failure = (
    <>
      No pudimos cargar la lista de productores. <TextButton onClick={retry}>Reintentar</TextButton>
    </>
  );
  return (
    <Combobox
      label="Productor"
      optional
      placeholder="Sin productor"
      hint={outcome === 'error' ? failure : hint}
      error={error}
      selected={value ? optionOf(chosen ?? { dni: value, name: unnamed }) : null}
      search={(query) =>
        producers
          .filter((each) => matches(each, query))
          .slice(0, MAX_SHOWN)
          .map(optionOf)
      }
      emptyText={outcome === 'loading' ? 'Cargando...' : 'No encontramos ningún productor'}
      onSelect={(option) => void setFieldValue(NAME, option?.value ?? '')}
    />
  );
}

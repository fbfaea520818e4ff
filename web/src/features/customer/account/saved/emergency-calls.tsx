import { Phone } from 'lucide-react';
import { EMERGENCIES } from '@/content/emergencies';
import { telephoneLink } from '@/lib/telephone-link';
import { ButtonAnchor } from '@/ui/button';
import { Cluster } from '@/ui/layout';

export const EmergencyCalls = () => (
  <Cluster gap={2}>
    <strong>{EMERGENCIES.title}</strong>
    {EMERGENCIES.numbers.map(({ number, name }) => (
      <ButtonAnchor
        key={number}
        href={telephoneLink(number)}
        aria-label={`Llamar al ${number}, ${name}`}
        variant="danger"
        size="sm"
        icon={Phone}
      >
        {number}
      </ButtonAnchor>
    ))}
  </Cluster>
);

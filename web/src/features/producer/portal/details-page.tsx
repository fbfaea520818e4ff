import { fullName } from '@cobijo/domain/people/members/records';
import { producerPaySchemas } from '@cobijo/domain/producers/pay/operations';
import type { Producer } from '@cobijo/domain/producers/records';
import { formatDni } from '@cobijo/domain/shared/identifiers/cuil';
import { formatPhone } from '@cobijo/domain/shared/identifiers/phone';
import { settings } from '@cobijo/domain/shared/settings';
import { UserRound } from 'lucide-react';
import { useState } from 'react';
import { callOperation } from '@/lib/call-operation';
import { useBalance } from '@/shared/producers/pay/use-balance';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { DescriptionList } from '@/ui/description-list';
import { TextField } from '@/ui/form/fields';
import { FormDialog } from '@/ui/form/form-dialog';
import { Columns, Muted } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { Main, PageHeading } from '@/ui/page';
import { OwnAccountCard } from './own-account-card';
import { useProducer } from './use-producer';

const { support } = settings.emails;

function DetailsDialog({ producer, onClose }: { producer: Producer; onClose: () => void }) {
  const { firstName, lastName, phone, broker } = producer;
  return (
    <FormDialog
      title="Sus datos"
      initialValues={{ firstName, lastName, phone: formatPhone(phone), broker }}
      schema={producerPaySchemas.saveProducerDetails()}
      submitLabel="Guardar"
      successMessage="Datos guardados"
      onSubmit={(values, editedFields) =>
        callOperation('saveProducerDetails', { ...values, editedFields })
      }
      onClose={onClose}
    >
      <Columns>
        <TextField name="firstName" label="Nombre" autoComplete="given-name" />
        <TextField name="lastName" label="Apellido" autoComplete="family-name" />
      </Columns>
      <TextField name="phone" label="Teléfono" type="tel" autoComplete="tel" />
      <TextField name="broker" label="Broker" autoComplete="organization" />
    </FormDialog>
  );
}

function DetailsCard({ producer }: { producer: Producer }) {
  const [isOpen, setOpen] = useState(false);
  const action = (
    <Button size="sm" variant="secondary" onClick={() => setOpen(true)}>
      Editar
    </Button>
  );
  return (
    <Card title="Sus datos" icon={UserRound} action={action}>
      <DescriptionList
        items={[
          { term: 'Nombre', value: fullName(producer) },
          { term: 'Teléfono', value: formatPhone(producer.phone) },
          { term: 'Broker', value: producer.broker },
          { term: 'Correo', value: producer.email },
          { term: 'DNI', value: formatDni(producer.dni) },
          { term: 'Matrícula', value: producer.licence },
        ]}
      />
      <Muted small>
        Si su correo, su DNI o su matrícula no son correctos, escriba a{' '}
        <a href={`mailto:${support}`}>{support}</a>.
      </Muted>
      {isOpen && <DetailsDialog producer={producer} onClose={() => setOpen(false)} />}
    </Card>
  );
}

export function DetailsPage() {
  const producer = useProducer();
  return (
    <Main title="Mis datos">
      <PageHeading title="Mis datos" lead="Dónde le pagamos, y cómo lo encuentran sus clientes." />
      <Columns>
        <LiveView live={useBalance(producer)}>
          {(balance) => <OwnAccountCard balance={balance} />}
        </LiveView>
        <DetailsCard producer={producer} />
      </Columns>
    </Main>
  );
}

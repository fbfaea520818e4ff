import { familyClosure } from '@cobijo/domain/cover/family/admission';
import { fullName } from '@cobijo/domain/people/members/records';
import { ArrowLeft, PenLine, Upload, X } from 'lucide-react';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { callOperation } from '@/lib/call-operation';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { Button, ButtonLink } from '@/ui/button';
import { Questionnaire } from '@/shared/cover/declarations/questionnaire';
import { LeaveGuard } from '@/shared/cover/declarations/unsaved-guard';
import { Cluster, Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { Page, PageHeading } from '@/ui/page';
import { toast } from '@/ui/toast';
import { useFocusOnChange } from '@/ui/use-focus-on-change';
import { RelativeForm, type NewRelative } from './add/relative-form';
import { RelativeUpload } from './add/relative-upload';

const exit = (
  <ButtonLink to={paths.family} variant="ghost" size="sm" icon={X}>
    Salir
  </ButtonLink>
);

function Declaring({ relative, onBack }: { relative: NewRelative; onBack: () => void }) {
  const navigate = useNavigate();
  const [isUploading, setUploading] = useState(false);
  const ref = useFocusOnChange<HTMLDivElement>(isUploading);
  function finish() {
    toast('Pedido enviado', 'success');
    void navigate(paths.family, { replace: true });
  }
  return (
    <div ref={ref}>
      <Stack gap={5}>
        <PageHeading
          back={
            <Button variant="ghost" size="sm" icon={ArrowLeft} onClick={onBack}>
              Datos del familiar
            </Button>
          }
          title="Declaración jurada de salud"
          lead={`Paso 2 de 2. Responda por ${fullName(relative)}. La guardamos de forma confidencial.`}
          aside={
            <Cluster>
              <Button
                variant="secondary"
                size="sm"
                icon={isUploading ? PenLine : Upload}
                onClick={() => setUploading(!isUploading)}
              >
                {isUploading ? 'Responder en pantalla' : 'Prefiero subir un PDF'}
              </Button>
            </Cluster>
          }
        />
        {isUploading ? (
          <RelativeUpload relative={relative} onSent={finish} />
        ) : (
          <Questionnaire
            relative={relative}
            send={(form, declarationId) =>
              callOperation('addRelative', { ...relative, declarationId, form })
            }
            onSent={finish}
          />
        )}
      </Stack>
    </div>
  );
}

export function AddRelativePage() {
  const closure = familyClosure(useMember(), useToday());
  const [relative, setRelative] = useState<NewRelative | null>(null);
  const ref = useFocusOnChange<HTMLDivElement>(relative === null);
  return (
    <Page title="Sumar un familiar" actions={exit}>
      <div ref={ref}>
        {relative ? (
          <Declaring relative={relative} onBack={() => setRelative(null)} />
        ) : (
          <Stack gap={5}>
            <PageHeading
              title="Sumar un familiar"
              lead="Paso 1 de 2. Sus datos, como figuran en el DNI. Su cobertura y sus carencias empiezan el día en que aprobamos el pedido."
            />
            {closure ? <Notice>{closure}</Notice> : <RelativeForm onDone={setRelative} />}
          </Stack>
        )}
      </div>
      <LeaveGuard />
    </Page>
  );
}

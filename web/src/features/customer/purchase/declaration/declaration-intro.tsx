import { DECLARATION_FORM } from '@cobijo/domain/cover/declarations/declaration-form';
import { declarationRoutes } from '@cobijo/domain/cover/declarations/downloads';
import { FileText, PenLine } from 'lucide-react';
import { FileButton } from '@/shared/files/file-button';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { Muted } from '@/ui/layout';
import styles from './declaration.module.css';

interface DeclarationIntroProps {
  onAnswer: () => void;
  onUnderstood: () => void;
}

export const DeclarationIntro = ({ onAnswer, onUnderstood }: DeclarationIntroProps) => (
  <>
    <Card title="Respóndala aquí mismo" icon={PenLine}>
      <Muted>
        Son {DECLARATION_FORM.questions.length} preguntas de sí o no, y se firma escribiendo su
        nombre. No necesita impresora ni archivos.
      </Muted>
      <Button size="lg" block onClick={onAnswer}>
        Responder en pantalla
      </Button>
    </Card>
    <Card title="O complete el PDF" icon={FileText}>
      <ol className={styles.instructions}>
        <li>
          <strong>Descargue el formulario</strong>
          <Muted>Es un PDF que puede completar en el teléfono o en la computadora.</Muted>
          <FileButton route={declarationRoutes.declarationForm} mode="download" variant="secondary">
            Descargar formulario
          </FileButton>
        </li>
        <li>
          <strong>Complételo y fírmelo</strong>
          <Muted>
            Responda con la verdad: un dato falso u omitido puede dejarlo sin cobertura.
          </Muted>
        </li>
        <li>
          <strong>Guárdelo como PDF y súbalo</strong>
          <Muted>Si lo deja para más tarde, ingrese a su cuenta y siga desde este paso.</Muted>
        </li>
      </ol>
      <Button variant="secondary" block onClick={onUnderstood}>
        Entendido
      </Button>
    </Card>
  </>
);

import { Download } from 'lucide-react';
import { readLocalStack } from '@/lib/firebase/local-stack';
import { ButtonAnchor } from '@/ui/button';
import { Cluster } from '@/ui/layout';

/** Nothing, in a production build. */
export function SampleLink() {
  if (import.meta.env.VITE_LOCAL_STACK) {
    const { host, sandbox } = readLocalStack(import.meta.env.VITE_LOCAL_STACK);
    return (
      <Cluster>
        <ButtonAnchor
          variant="secondary"
          icon={Download}
          href={`http://${host}:${sandbox}/extracto.csv`}
        >
          Extracto de ejemplo
        </ButtonAnchor>
      </Cluster>
    );
  }
  return null;
}

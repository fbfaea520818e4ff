import { fireEvent, screen } from '@testing-library/react';
import { Users } from 'lucide-react';
import { useNavigate } from 'react-router-dom';
import { expect, test, vi } from 'vitest';
import { show } from '@/lib/testing/show';
import { Sidebar, SidebarEntry, SidebarGroup } from './sidebar';

function Screen() {
  const navigate = useNavigate();
  return (
    <>
      <Sidebar home="/" label="Secciones" exitLabel="Salir" onExit={vi.fn()}>
        <SidebarGroup>
          <SidebarEntry to="/usuarios" icon={Users}>
            Usuarios
          </SidebarEntry>
        </SidebarGroup>
      </Sidebar>
      <button onClick={() => void navigate(-1)}>Atrás</button>
      <button onClick={() => void navigate(1)}>Adelante</button>
    </>
  );
}

test('Back closes the menu, and Forward does not open it again', () => {
  show(<Screen />);
  const menu = screen.getByRole('button', { name: 'Menú' });
  fireEvent.click(screen.getByText('Usuarios'));
  fireEvent.click(menu);
  expect(menu).toHaveAttribute('aria-expanded', 'true');
  for (const name of ['Atrás', 'Adelante']) {
    fireEvent.click(screen.getByRole('button', { name }));
    expect(menu).toHaveAttribute('aria-expanded', 'false');
  }
});

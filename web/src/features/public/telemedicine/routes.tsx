import type { ComponentType } from 'react';
import type { RouteObject } from 'react-router-dom';
import { telemedicinePaths, type Language } from '@/lib/paths';

export const telemedicineRoutes = (
  Screen: ComponentType<{ language: Language }>,
): RouteObject[] => [
  { path: telemedicinePaths.es, element: <Screen language="es" /> },
  { path: telemedicinePaths.en, element: <Screen language="en" /> },
  { path: telemedicinePaths.pt, element: <Screen language="pt" /> },
];

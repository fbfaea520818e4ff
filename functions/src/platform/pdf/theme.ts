import { rgb, type Color } from '@cantoo/pdf-lib';
import { PALETTE } from '../palette';

function hex(color: string): Color {
  const value = parseInt(color.slice(1), 16);
  return rgb((value >> 16) / 255, ((value >> 8) & 255) / 255, (value & 255) / 255);
}

export const COLORS = {
  brand: hex(PALETTE.brand),
  brandStrong: hex(PALETTE.brandStrong),
  accent: hex(PALETTE.accent),
  ink: hex(PALETTE.ink),
  muted: hex(PALETTE.muted),
  line: hex(PALETTE.line),
  fieldBorder: hex(PALETTE.fieldBorder),
  danger: hex(PALETTE.danger),
  tint: hex(PALETTE.tint),
};

export interface TextStyle {
  size: number;
  weight: 'regular' | 'bold';
  color: Color;
  align?: 'center' | 'right';
}

export const TEXT = {
  title: { size: 23, weight: 'bold', color: COLORS.ink },
  brand: { size: 18, weight: 'bold', color: COLORS.brandStrong },
  lead: { size: 12, weight: 'regular', color: COLORS.muted },
  heading: { size: 11, weight: 'bold', color: COLORS.brand },
  value: { size: 10.5, weight: 'bold', color: COLORS.ink },
  body: { size: 9.5, weight: 'regular', color: COLORS.ink },
  muted: { size: 9.5, weight: 'regular', color: COLORS.muted },
  label: { size: 8.5, weight: 'regular', color: COLORS.muted },
  footer: { size: 7, weight: 'regular', color: COLORS.muted },
} satisfies Record<string, TextStyle>;

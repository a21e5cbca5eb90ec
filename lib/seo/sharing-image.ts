import path from 'node:path'
import sharp, { type OverlayOptions } from 'sharp'
import { LOGO_BANDS, SHIELD_PATH } from '@/lib/shield'
import { escapeMarkup } from '@/lib/text'

const [WIDTH, HEIGHT, MARGIN] = [1200, 630, 80]

const backdrop = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">
  <defs>
    <pattern id="grid" width="48" height="48" patternUnits="userSpaceOnUse">
      <path d="M48 0H0v48" fill="none" stroke="#fff" stroke-opacity=".06"/>
    </pattern>
    <radialGradient id="glow" cx="1" cy="1" r="1">
      <stop stop-color="#4af2c0" stop-opacity=".22"/><stop offset="1" stop-color="#4af2c0" stop-opacity="0"/>
    </radialGradient>
  </defs>
  <rect width="100%" height="100%" fill="#060d1f"/>
  <rect width="100%" height="100%" fill="url(#grid)"/>
  <rect width="100%" height="100%" fill="url(#glow)"/>
  <path d="${SHIELD_PATH}" transform="translate(740 150) scale(24)" fill="none" stroke="#4af2c0" stroke-opacity=".25" stroke-width=".1"/>
  <g transform="translate(76 76) scale(2)" fill="#4af2c0">
    ${LOGO_BANDS.map(({ d, opacity }) => `<path d="${d}" opacity="${opacity}"/>`).join('')}
  </g>
</svg>`

function lettering(text: string, size: number, left: number, top: number): OverlayOptions {
  return {
    left,
    top,
    input: {
      text: {
        text: `<span foreground="white">${escapeMarkup(text) || '…'}</span>`,
        font: `DejaVu Sans Bold ${size}`,
        fontfile: path.join(
          /* turbopackIgnore: true */ process.cwd(),
          'node_modules/dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf',
        ),
        width: WIDTH - MARGIN - left,
        wrap: 'word-char',
        spacing: 10,
        rgba: true,
      },
    },
  }
}

export function drawSharingImage(brand: string, title: string): Promise<Buffer> {
  return sharp(Buffer.from(backdrop))
    .composite([
      lettering(brand, 34, 136, 84),
      lettering(title, title.length > 60 ? 46 : 62, MARGIN, 240),
    ])
    .png()
    .toBuffer()
}

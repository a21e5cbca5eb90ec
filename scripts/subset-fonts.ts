// Cuts each web font down to what nearly every page uses. `styles/fonts.css` names the same
// characters, and leaves all others to the whole fonts.
import { copyFile, readFile, writeFile } from 'node:fs/promises'
import subsetFont from 'subset-font'

function range(first: number, last: number): string {
  return String.fromCharCode(...Array.from({ length: last - first + 1 }, (_, at) => first + at))
}

const CHARACTERS = `${range(0x20, 0x7e)}${range(0xc0, 0xff)}\u00a0©·–—‘’“”•…€`

const fonts = [
  { name: 'inter', axes: 'opsz', keepFeatures: ['kern', 'calt', 'tnum'] },
  { name: 'jetbrains-mono', axes: 'wght', keepFeatures: [] },
]

for (const { name, axes, keepFeatures } of fonts) {
  const folder = `node_modules/@fontsource-variable/${name}`
  const whole = await readFile(`${folder}/files/${name}-latin-${axes}-normal.woff2`)
  const options = {
    targetFormat: 'woff2' as const,
    variationAxes: { wght: { min: 400, max: 700 } },
    keepFeatures,
  }
  await writeFile(`styles/fonts/${name}.woff2`, await subsetFont(whole, CHARACTERS, options))
  await copyFile(`${folder}/LICENSE`, `styles/fonts/${name}.LICENSE.txt`)
}

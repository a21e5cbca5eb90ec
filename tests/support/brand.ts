import { execFileSync } from 'node:child_process'
import { expect } from '@playwright/test'
import sharp from 'sharp'
import type { Json, Rest } from './rest'
import { ScanSession } from './scan-api'
import type { TestSite } from './site'

export const [ORANGE, MINT, VIOLET] = [
  [255, 122, 26],
  [74, 242, 192],
  [200, 100, 255],
] as [number[], number[], number[]]

export const logoSvg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 10" onload="alert(1)">
  <script>alert(2)</script><rect width="40" height="10" fill="rgb(${VIOLET})"/></svg>`

export const ember = { name: 'Ember Labs', accentColor: '#ff7a1a' }

export function uploadLogo(admin: Rest): Promise<Json> {
  return admin.upload(
    { name: 'logo.svg', type: 'image/svg+xml', content: logoSvg },
    { alt: 'Logo' },
  )
}

export async function bytesOf(answer: Promise<Response>): Promise<Buffer> {
  const response = await answer
  expect(response.status, response.url).toBe(200)
  return Buffer.from(await response.arrayBuffer())
}

export async function shows(image: Buffer, colour: number[]): Promise<boolean> {
  const pixels = await sharp(image).flatten().raw().toBuffer()
  for (let at = 0; at < pixels.length; at += 3) {
    if (colour.every((channel, offset) => Math.abs(pixels[at + offset]! - channel) < 8)) return true
  }
  return false
}

/** Of a scan of the site's own port, as its owner or the holder of a link gets it. */
export async function report({ url }: TestSite, isShared = false) {
  const session = await ScanSession.open(url)
  const { host, port } = new URL(url)
  const id = await session.start(70, host, { port_list: [Number(port)] })
  await session.ended(id)
  const { data } = await (await session.post(`/scans/${id}/share`)).json()
  const input = await bytesOf(
    isShared
      ? session.get('/shared/report', { 'x-share-token': data.url.split('#')[1] })
      : session.get(`/scans_internal/${id}/output`, { accept: 'application/pdf' }),
  )
  return {
    text: execFileSync('pdftotext', ['-', '-'], { input, encoding: 'utf8' }),
    cover: execFileSync('pdftoppm', ['-png', '-r', '50', '-singlefile', '-'], { input }),
  }
}

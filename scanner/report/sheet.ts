import PDFDocument from 'pdfkit'
import { CONTENT_WIDTH, FONTS, lineHeight, PAGE, TEXT, type TextStyle } from './theme'
import { printable, wrap } from './wrap'

/**
 * A PDF with a cursor. Text is wrapped here and drawn line by line, so that any block can be
 * measured before it is placed, and can run on over a page break.
 */
export class Sheet {
  readonly pdf: PDFKit.PDFDocument
  y = PAGE.top
  readonly #widths = new Map<string, number>()

  constructor(info: PDFKit.DocumentInfo) {
    const options = { size: 'A4', margin: 0, bufferPages: true, displayTitle: true, lang: 'en' }
    this.pdf = new PDFDocument({ ...options, font: FONTS.regular, info })
  }

  get room(): number {
    return PAGE.bottom - this.y
  }

  newPage(): void {
    this.pdf.addPage()
    this.y = PAGE.top
  }

  /** Starts a new page unless this much fits on the current one. */
  reserve(height: number): void {
    if (height > this.room) this.newPage()
  }

  /** Adds up characters, which is far quicker than shaping and errs only on the wide side. */
  measure(text: string, { font, size }: TextStyle): number {
    let width = 0
    for (const character of text) {
      const key = font + character
      const unit = this.#widths.get(key) ?? this.#use(font, 1).widthOfString(character)
      this.#widths.set(key, unit)
      width += unit * size
    }
    return width
  }

  wrap(text: string, style: TextStyle, width = CONTENT_WIDTH): string[] {
    return wrap(printable(text), width, (piece) => this.measure(piece, style))
  }

  /** As `wrap`, ending in an ellipsis if there are more lines than `most`. */
  clamp(text: string, style: TextStyle, width: number, most: number): string[] {
    const lines = this.wrap(text, style, width)
    if (lines.length <= most) return lines
    return [...lines.slice(0, most - 1), `${lines[most - 1]?.slice(0, -2)}…`]
  }

  /** Draws lines from a position, without moving the cursor. */
  draw(lines: string[], style: TextStyle, x: number, top: number): void {
    const { font, size, colour, link } = style
    for (const [index, line] of lines.entries()) {
      const y = top + index * lineHeight(style)
      this.#use(font, size).fillColor(colour).text(line, x, y, { lineBreak: false })
      if (link) this.pdf.link(x, y, this.measure(line, style), size * 1.2, link)
    }
  }

  drawRight(text: string, style: TextStyle, right: number, top: number): void {
    this.draw([text], style, right - this.measure(text, style), top)
  }

  paragraph(text: string, style: TextStyle = TEXT.body, spaceAfter = 8): void {
    for (const line of this.wrap(text, style)) {
      this.reserve(lineHeight(style))
      this.draw([line], style, PAGE.left, this.y)
      this.y += lineHeight(style)
    }
    this.y += spaceAfter
  }

  /** Keeps `keepWith` points of what follows on the same page. */
  heading(text: string, keepWith = 90): void {
    if (this.y > PAGE.top) this.y += 18
    this.reserve(lineHeight(TEXT.heading) + keepWith)
    this.pdf.outline.addItem(text)
    this.paragraph(text, TEXT.heading)
  }

  band(height: number, colour: string): void {
    this.pdf.rect(PAGE.left, this.y, CONTENT_WIDTH, height).fill(colour)
  }

  /** By path: under a registered name, pdfkit parses its default font anew at every use. */
  #use(font: TextStyle['font'], size: number): PDFKit.PDFDocument {
    return this.pdf.font(FONTS[font], size)
  }
}

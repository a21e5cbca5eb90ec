/** Control and direction characters from a target could hide or reorder what a reader sees. */
export function printable(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replaceAll('\t', '  ')
    .replace(/[^\P{Cc}\n]|[\p{Bidi_Control}\p{Cs}\u2028\u2029]/gu, '\ufffd')
}

/** Breaks at spaces. A word wider than a line, such as a URL, breaks where the line is full. */
export function wrap(text: string, width: number, measure: (text: string) => number): string[] {
  return text.split('\n').flatMap((paragraph) => {
    const lines: string[] = []
    let line = ''
    let used = 0
    for (const word of paragraph.split(/(?<= )/)) {
      for (const piece of measure(word.trimEnd()) > width ? [...word] : [word]) {
        if (line && used + measure(piece.trimEnd()) > width) {
          lines.push(line.trimEnd())
          line = ''
          used = 0
        }
        line += piece
        used += measure(piece)
      }
    }
    return [...lines, line.trimEnd()]
  })
}

import type { ElementContent } from 'hast'
import {
  createHighlighterCore,
  type HighlighterCore,
  type LanguageInput,
  type ThemeRegistration,
} from 'shiki/core'
import { createOnigurumaEngine } from 'shiki/engine/oniguruma'
import type { CodeLanguage } from './languages'

/** Longer code is shown plain: its markup would outweigh the rest of the page. */
const HIGHLIGHTED_CHARACTERS = 10_000

const grammars: Record<Exclude<CodeLanguage, 'text'>, LanguageInput> = {
  shell: () => import('shiki/langs/shellscript.mjs'),
  http: () => import('shiki/langs/http.mjs'),
  json: () => import('shiki/langs/json.mjs'),
  yaml: () => import('shiki/langs/yaml.mjs'),
  html: () => import('shiki/langs/html.mjs'),
  xml: () => import('shiki/langs/xml.mjs'),
  css: () => import('shiki/langs/css.mjs'),
  javascript: () => import('shiki/langs/javascript.mjs'),
  typescript: () => import('shiki/langs/typescript.mjs'),
  python: () => import('shiki/langs/python.mjs'),
  php: () => import('shiki/langs/php.mjs'),
  go: () => import('shiki/langs/go.mjs'),
  java: () => import('shiki/langs/java.mjs'),
  sql: () => import('shiki/langs/sql.mjs'),
  nginx: () => import('shiki/langs/nginx.mjs'),
  apache: () => import('shiki/langs/apache.mjs'),
  ini: () => import('shiki/langs/ini.mjs'),
  dockerfile: () => import('shiki/langs/docker.mjs'),
  diff: () => import('shiki/langs/diff.mjs'),
}

const tokenScopes = {
  't-keyword': ['keyword', 'storage', 'entity.name.tag', 'markup.deleted'],
  't-string': ['string', 'markup.inserted'],
  't-comment': ['comment'],
  't-constant': ['constant', 'support.constant', 'support.type.property-name'],
  't-function': ['entity.name.function', 'entity.name.command', 'support.function'],
  't-parameter': ['variable.parameter', 'entity.other.attribute-name'],
}

// The "colours" are class names: the stylesheet owns the palette, and page data stays small.
const theme: ThemeRegistration = {
  name: 'classes',
  fg: 'plain',
  bg: 'none',
  tokenColors: Object.entries(tokenScopes).map(([foreground, scope]) => ({
    scope,
    settings: { foreground },
  })),
}

let highlighter: Promise<HighlighterCore> | undefined

export async function highlight(code: string, language: CodeLanguage): Promise<ElementContent[]> {
  if (language === 'text' || code.length > HIGHLIGHTED_CHARACTERS)
    return [{ type: 'text', value: code }]
  const shiki = await (highlighter ??= createHighlighterCore({
    themes: [theme],
    engine: createOnigurumaEngine(import('shiki/wasm')),
  }))
  if (!shiki.getLoadedLanguages().includes(language)) await shiki.loadLanguage(grammars[language])

  return shiki
    .codeToTokensBase(code, { lang: language, theme: 'classes' })
    .flatMap((line, index) => [
      ...(index > 0 ? [{ type: 'text', value: '\n' } as const] : []),
      ...line.map(({ content, color }): ElementContent => {
        const text = { type: 'text', value: content } as const
        return color && color in tokenScopes
          ? {
              type: 'element',
              tagName: 'span',
              properties: { className: [color] },
              children: [text],
            }
          : text
      }),
    ])
}

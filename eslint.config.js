import js from '@eslint/js'
import next from '@next/eslint-plugin-next'
import reactHooks from 'eslint-plugin-react-hooks'
import { defineConfig, globalIgnores } from 'eslint/config'
import typescript from 'typescript-eslint'
import { readSources } from './scripts/lint/graph.js'
import { structureRules } from './scripts/lint/plugin.js'

const generated = [
  '.next',
  '.data',
  'dist',
  'test-results',
  'playwright-report',
  'next-env.d.ts',
  'lib/payload-types.ts',
  'app/(payload)/admin/importMap.js',
]

export default defineConfig(
  globalIgnores(generated),
  js.configs.recommended,
  typescript.configs.strict,
  {
    rules: {
      // tsc knows the globals of every environment.
      'no-undef': 'off',
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: ['tests/**'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  {
    files: ['{app,blocks,components,lib,pages}/**'],
    extends: [reactHooks.configs.flat.recommended, next.configs['core-web-vitals']],
  },
  {
    // The props of their views are inferred from what these loaders return.
    files: ['blocks/*/load.ts', 'lib/preview/pages.ts'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'off' },
  },
  {
    files: ['tests/**'],
    rules: {
      '@typescript-eslint/no-non-null-assertion': 'off',
      'no-restricted-properties': [
        'error',
        ...['mock', 'doMock'].map((property) => ({
          object: 'vi',
          property,
          message:
            'Test files share a process, so a mocked module would outlast its file. Use vi.spyOn.',
        })),
      ],
    },
  },
  {
    files: ['{blocks,collections,components,lib,pages,scanner,server}/**/*.{ts,tsx}'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^\\.\\./', message: 'Import from another folder through @/.' }] },
      ],
    },
  },
  structureRules(readSources(import.meta.dirname, generated)),
)

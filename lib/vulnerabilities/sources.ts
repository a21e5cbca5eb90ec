import { z } from 'zod'

const text = z.string().nullable()

const kevFacts = z.object({
  name: text,
  description: text,
  vendor: text,
  product: text,
  addedAt: z.string(),
  dueAt: text,
  requiredAction: text,
  ransomware: z.boolean().nullable(),
  cwes: z.array(z.string()),
  references: z.array(z.string()),
})
export type KevFacts = z.infer<typeof kevFacts>

const affectedProduct = z.object({ vendor: text, product: z.string(), versions: text })
export type AffectedProduct = z.infer<typeof affectedProduct>

const cveFacts = z.object({
  rejected: z.boolean(),
  disputed: z.boolean(),
  title: text,
  description: text,
  assigner: text,
  publishedAt: text,
  updatedAt: text,
  /** When CISA listed it as exploited, as its container in the record says. */
  exploitedAt: text,
  cvss: z.object({ score: z.number(), vector: text, source: text }).nullable(),
  cwes: z.array(z.object({ id: z.string(), name: text })),
  /** The first few of `affectedCount`. */
  affected: z.array(affectedProduct),
  affectedCount: z.number(),
  references: z.array(z.string()),
})
export type CveFacts = z.infer<typeof cveFacts>

const sources = z.object({
  kev: kevFacts.optional(),
  cve: cveFacts.optional(),
  /** The fields that hold an editor's value. */
  edited: z.array(z.string()).optional(),
})

/** What each source last said of a vulnerability. Keeping them apart makes their order irrelevant. */
export type Sources = z.infer<typeof sources>

export function parseSources(stored: unknown): Sources {
  return sources.parse(stored ?? {})
}

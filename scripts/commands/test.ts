import { buildIfChanged } from '@/scripts/build/build'
import { browserTests, conclude, lint, step, types, vitest } from '@/scripts/test/steps'
import { installTestTools } from '@/scripts/test/tools'

export async function run(): Promise<void> {
  const building = step('Build', buildIfChanged)
  await installTestTools()
  const unit = vitest('Unit and integration tests')
  const build = await building
  // Lint and types wait for the build, which rewrites the type declarations in .next.
  const checks = Promise.all([lint(), types()])
  const steps = [build, await unit]
  if (build.succeeded) steps.push(await browserTests())
  conclude([...steps, ...(await checks)])
}

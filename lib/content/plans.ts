import type { Plan as PlanDocument } from '@/lib/payload-types'
import { find } from './cms'
import { toLink } from './links'
import type { Plan } from './types'

export async function toPlan(plan: PlanDocument): Promise<Plan> {
  return {
    id: String(plan.id),
    name: plan.name,
    description: plan.description,
    currency: Intl.supportedValuesOf('currency').includes(plan.currency) ? plan.currency : 'USD',
    monthlyPrice: plan.monthlyPrice ?? null,
    yearlyPrice: plan.yearlyPrice ?? null,
    features: (plan.features ?? []).map(({ text }) => text),
    highlighted: plan.highlighted ?? false,
    link: await toLink(plan.link),
    sample: plan.sample ?? false,
  }
}

export async function listPlans(): Promise<Plan[]> {
  const { docs } = await find({ collection: 'plans', sort: 'order', limit: 12, pagination: false })
  return Promise.all(docs.map(toPlan))
}

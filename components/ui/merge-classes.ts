import { extendTailwindMerge } from 'tailwind-merge'

/** Lets a caller's classes override a component's. Too heavy for a page's first load. */
export const mergeClasses = extendTailwindMerge({ cacheSize: 500 })

export function formatCount(count: number): string {
  return count.toLocaleString('en-US')
}

/** Rounding never turns a small chance into none, or a large one into certainty. */
export function formatProbability(probability: number): string {
  if (probability > 0 && probability < 0.001) return '<0.1%'
  if (probability > 0.999 && probability < 1) return '>99.9%'
  return `${(probability * 100).toFixed(1)}%`
}

/** Many products carry their vendor's name already. */
export function productName({
  vendor,
  product,
}: {
  vendor: string | null
  product: string | null
}): string {
  if (!vendor || !product) return vendor ?? product ?? ''
  return product.toLowerCase().startsWith(vendor.toLowerCase()) ? product : `${vendor} ${product}`
}

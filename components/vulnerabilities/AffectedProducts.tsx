import type { ReactNode } from 'react'
import { Card } from '@/components/ui/Card'
import type { AffectedProduct } from '@/lib/vulnerabilities/sources'
import { formatCount, productName } from './format'

export function AffectedProducts({
  products,
  total,
}: {
  products: AffectedProduct[]
  total: number
}): ReactNode {
  return (
    <>
      <Card className="overflow-hidden">
        <table className="w-full table-fixed text-left text-sm wrap-anywhere">
          <thead className="border-b bg-sunken text-xs text-muted">
            <tr className="*:px-4 *:py-2.5 *:font-medium">
              <th scope="col">Product</th>
              <th scope="col">Affected versions</th>
            </tr>
          </thead>
          <tbody className="divide-y">
            {products.map((product) => (
              <tr key={`${product.vendor} ${product.product}`} className="align-top *:px-4 *:py-3">
                <th scope="row" className="font-medium text-ink">
                  {productName(product)}
                </th>
                <td className="whitespace-pre-line">
                  {product.versions ?? <span className="text-muted">Not stated</span>}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </Card>
      {total > products.length && (
        <p className="mt-3 text-sm text-muted">
          These are the first {products.length} of the {formatCount(total)} products in the CVE
          record.
        </p>
      )}
    </>
  )
}

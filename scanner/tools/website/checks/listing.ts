import { NetError } from '@/scanner/net/errors'
import { type Check, combine, judgeAnswer } from '@/scanner/tools/web/check'
import { findingIfAny } from '@/scanner/tools/web/finding'
import { describeListing, DIRECTORY_LISTING } from '@/scanner/tools/web/listing'
import { isSuccess, type Page } from '@/scanner/tools/web/page'
import { remarks } from '@/scanner/tools/website/pages'

export const listing: Check<(Page | NetError)[]> = {
  id: 'listing',
  name: 'Directory listing',
  judge(answers) {
    const pages = answers.flatMap((answer) => (answer instanceof NetError ? [] : answer))
    const rows = remarks(pages.filter(isSuccess), describeListing)
    const gaps = answers.map((answer) => judgeAnswer(answer, () => []))
    return combine([findingIfAny(DIRECTORY_LISTING, ['URL', 'Observed'], rows), ...gaps])
  },
}

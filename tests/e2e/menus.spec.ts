import { expect, test, useSession } from '@/tests/support/fixtures'

test('menu rows render when opened, a new one opens expanded, and a save keeps the rest', async ({
  page,
  admin,
}) => {
  const { updatedAt: _, changedBy: __, ...before } = await admin.get('globals/menus?depth=0')
  const newTitle = page.locator(`#field-footer__${before.footer.length}__title`)
  const firstTitle = page.locator('#field-footer__0__title')
  await useSession(page, admin)
  await page.goto('/admin/globals/menus')

  await page.getByRole('button', { name: 'Add Footer' }).click()
  await newTitle.fill('More')
  await expect(newTitle).toBeVisible()
  await expect(firstTitle).toHaveCount(0)

  await page.locator('#footer-row-0').getByRole('button', { name: 'Toggle block' }).click()
  await firstTitle.fill('Renamed')
  await page.getByRole('button', { name: 'Save', exact: true }).click()
  await expect(page.getByText('Updated successfully')).toBeVisible()

  const [first, ...others] = before.footer
  expect(await admin.get('globals/menus?depth=0')).toMatchObject({
    ...before,
    footer: [{ ...first, title: 'Renamed' }, ...others, { title: 'More' }],
  })
})

// The stewards' forms, as a volunteer fills them in on a phone.
import t from 'tap'
import { PASSWORD } from '../../desk/rig.js'
import { PHONE, scrollsSideways, startBrowser, violations } from '../../rig/browser.js'
import { needs } from '../../rig/needs.js'
import { startClub } from '../meetings/rig.js'

t.test('a countback, a sum and a typed result', { ...needs('chromium'), timeout: 90_000 }, async t => {
  const club = await startClub(t)
  const heats = [await club.race('Heat 1'), await club.race('Heat 2', { cars: ['74', '7', '1'] })]
  const final = await club.race('Final', { flag: false, to: 5 })
  await club.node.push(club.lastTable.replace('green', 'red'))
  const { url } = club.node
  const page = await (await startBrowser(t))(`${url}/desk/sign-in`, PHONE)
  const press = async (name: string) => {
    await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name, exact: true }).click()])
    t.same([await violations(page), await scrollsSideways(page)], [[], false], name)
  }
  await page.fill('[name=name]', 'control')
  await page.fill('[name=password]', PASSWORD)
  await press('Sign in')
  await press('Count back')
  t.match(await club.words(`/sessions/${final}`), 'Counted back to lap 4')

  await page.goto(`${url}/desk/combine`)
  await page.fill('[name=name]', 'Heats')
  for (const id of heats) await page.check(`[name="${id}"]`)
  await page.selectOption('[name=by]', 'points')
  await page.fill('[name=scale]', '0,2,3')
  await press('Preview')
  await press('Publish')
  t.match(await page.innerText('li.entry'), 'Heat 1 + Heat 2')

  await page.goto(`${url}/desk/type`)
  await page.fill('[name=name]', 'Race 9')
  await page.fill('[name=result]', '7\n74\n1 DNF')
  await press('Preview')
  await press('Publish')
  t.equal(await page.inputValue('[name=result]'), '7\n74\n1 DNF')
  t.match(await club.words(await page.getAttribute('li.entry a', 'href')), 'Entered by hand')
})

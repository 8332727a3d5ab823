// The desk's forms, sent with the fields that their pages really hold.
import t from 'tap'
import { entries, startClub } from './rig.js'

/** What a browser would send of the form that has this button. */
function formWith(html: string, button: string) {
  const form = html.split('<form').find(each => each.includes(`>${button}<`)) ?? ''
  const inputs = [...form.matchAll(/<input type="(hidden|checkbox)" name="([^"]+)"(?: value="([^"]*)"| (checked))/g)]
  const path = /action="\/desk([^"]+)"/.exec(form)?.[1].replaceAll('&amp;', '&') ?? ''
  return { path, fields: Object.fromEntries(inputs.map(([, , name, value]) => [name, value ?? 'on'])) }
}

t.test('"Change the ticked sessions" changes them', async t => {
  const club = await startClub(t)
  await club.save('/entries', { text: entries({ 1: 'Driver Alpah' }) })
  const id = await club.race('Race 1')
  await club.race('Race 2', { flag: false })
  await club.save('/entries', { text: entries({ 1: 'Driver Alpha' }) })
  const { path, fields } = formWith(await club.html('/desk/past'), 'Change the ticked sessions')
  await club.save(path, { ...fields, [id]: 'on' })
  t.same(await club.names(id), ['Driver Alpha', null, null])
})

t.test('every page that the desk links to opens', async t => {
  const club = await startClub(t)
  await club.save('/entries', { text: entries({ 1: 'Driver Alpha' }) })
  await club.race('Race 1')
  const paths = new Set(['/desk'])
  for (const path of paths) {
    const answer = await club.get(path, { Accept: 'text/html' })
    t.ok(answer.status < 500, path)
    for (const [, link] of (await answer.text()).matchAll(/href="(\/desk[^"?#.]*)["?]/g)) paths.add(link)
  }
  t.ok(paths.size > 20)
})

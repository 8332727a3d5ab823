// A real season, from its timekeeper's files to its published standings, through the desk alone.
import { readdirSync, readFileSync } from 'node:fs'
import { sharedPath } from '../../rig/needs.js'
import { pagesOf } from '../../rig/pdf.js'

const folder = (...path: string[]) => sharedPath('series', 'imsa', ...path)

/** The day on which a meeting's first session ran, by its files' names. */
const dayOf = (meeting: string) =>
  readdirSync(folder(meeting))
    .sort()[0]
    .replace(/^(\d{4})(\d\d)(\d\d).*/, '$1-$2-$3')

/** `club` has the season in its archive. Importing it takes a minute, so the record's test shares it. */
export async function standingsAsPublished(t, club) {
  const { standings } = JSON.parse(readFileSync(sharedPath('series', 'imsa-expected.json'), 'utf8'))
  const sessions = async () => (await club.json('/api/v1/sessions')).sessions
  const raceOf = async (meeting: string) =>
    (await sessions())
      .filter(({ id, kind }) => kind === 'race' && id >= dayOf(meeting))
      .map(({ id }) => id)
      .sort()[0]

  for (const name of ['GTP', 'GTDPRO'])
    await club.save('/championships', { name, class: name, ready: 'imsa', follow: 'class', starts: '2024-01-01' })

  const session = await raceOf('2024/17-tire-rack.com-battle-on-the-bricks')
  const { position: last } = (await club.json(`/api/v1/sessions/${session}`)).rows.findLast(row => row.class === 'GTP')
  for (const [at, car] of ['6', '40'].entries())
    t.ok((await club.rule({ type: 'position', car, position: last - 1 + at, session, confirm: 'yes' })).ok)

  for (const [when, classes] of Object.entries<Record<string, unknown[]>>(standings))
    for (const [name, published] of Object.entries(classes)) {
      const id = name.toLowerCase()
      const next = (await raceOf(when.replace('before ', ''))).slice(0, 10)
      const { rounds } = await club.json(`/desk/championships/${id}`)
      const { round } = rounds.find(({ races }) => races.at(-1).holds?.includes(next))
      const query = `?championship=${id}&after=${round - 1}`
      const { entries, drivers } = await club.json(`/api/v1/championship${query}`)
      const first = entries.slice(0, published.length)
      t.same(
        first.map(entry => [entry.name, entry.points]),
        published,
        `${name} ${when}`,
      )
      t.equal(drivers[0].points, first[0].points, "the leading car's drivers have its points")
      const { name: car, points } = first[0]
      t.match(await (await club.get(`/api/v1/championship.csv${query}`)).text(), `entry,1,${car},${points},`)
      t.match(await club.words(`/championship${query}`), new RegExp(`after round ${round - 1} .* ${points} `))
      const pages = await pagesOf(new Uint8Array(await (await club.get(`/championship.pdf${query}`)).arrayBuffer()))
      t.match(pages.join(), new RegExp(`#${car} .*${points}`))
    }

  const final = await club.json('/api/v1/championship?championship=gtp')
  await club.save('/championships/gtp/next', { name: 'GTP 2025' })
  t.same((await club.json('/api/v1/championship?championship=gtp')).entries, final.entries, "last year's table stays")
  t.match(await club.json('/api/v1/championship?class=GTP'), { id: 'gtp-2025', races: { length: 0 } })
}

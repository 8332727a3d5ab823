import t from 'tap'
import { clockAt } from '../rig/clock.js'
import { startNode } from '../rig/node.js'
import { act, ask, finishRace, resultOn } from './client.js'
import { asReleased } from './differences.js'
import { answersAsReleased, answersOf, copyOf, credentials, REOPENED_AT, SEASON, unpacked } from './stores.js'

const { operator, journalist } = credentials()

t.test('a log killed in mid-race gives the released answers, and the race goes on as the same session', async t => {
  const clock = clockAt(REOPENED_AT)
  const options = { data: copyOf('node'), env: clock.env }
  const first = await startNode(t, SEASON, options)
  await answersAsReleased(t, first, 'node')
  await first.stop('SIGKILL')

  const second = await startNode(t, SEASON, options)
  await t.test('at the second start too', t => answersAsReleased(t, second, 'node'))
  await finishRace(second, unpacked('rest-of-race.xml'), clock)
  asReleased(t, await resultOn(second), answersOf('finish'), 'the finish', ['at'])
  await second.stop('SIGKILL')

  const third = await startNode(t, SEASON, options)
  asReleased(t, await resultOn(third), answersOf('finish'), 'the finish after a restart', ['at'])

  await act(third, operator, '/corrections', { type: 'start', name: 'Next' })
  const { session, rows, laps } = answersOf('finish')
  await third.stop('SIGTERM')
  const archived = await resultOn(await startNode(t, SEASON, options), session.id)
  asReleased(t, archived, { rows, laps }, 'the finish in the archive', ['at'])
})

t.test("the old log's corrections can be undone, and its posts edited", async t => {
  const node = await startNode(t, SEASON, { data: copyOf('node') })
  const { corrections } = await ask(node, '/desk', operator)
  const { id } = corrections.find(({ type }) => type === 'name')
  await act(node, operator, `/corrections/${id}/undo`)
  t.equal((await ask(node, '/api/v1/live')).rows.find(row => row.number === '7').name, 'Driver Seven')

  const { posts } = await ask(node, '/desk/posts', journalist)
  const edited = posts.find(({ text }) => text === 'Rain at turns 1 and 2')
  const { post } = await act(node, journalist, `/posts/${edited.id}`, { text: 'Dry again', revision: edited.revision })
  t.has(post, { id: edited.id, text: 'Dry again', revision: edited.revision + 1 })
})

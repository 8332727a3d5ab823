import t from 'tap'
import { tickerPage } from '../../../lib/features/ticker/page.js'
import { race } from '../../rig/race.js'
import { sceneFor, storyDocuments, textOf } from '../../rig/view.js'

t.test('a class keeps its own cars’ news, and all that is about no car', async t => {
  const messages = ['Car 7 stopped', 'Car 8 stopped', 'Rain'].map(text => ({ id: text, text }))
  const field = race()
    .car('7', { class: 'GT' })
    .car('8', { class: 'LMP' })
    .laps('7', 1, '1:30')
    .laps('8', 1, '1:31')
    .car('7', { state: 'retired' })
    .car('8', { state: 'retired' })
    .wait('0:01')
    .act({ type: 'post', text: 'Welcome', pinned: false })
    .read({ messages })
  t.match(textOf(tickerPage, field), /Driver 8 \(8\) retires.*Car 8 stopped/)
  const page = textOf(tickerPage, field, { class: 'gt' })
  t.match(page, /Welcome.*Driver 7 \(7\) retires.*Rain.*Car 7 stopped/)
  for (const document of storyDocuments) {
    const scene = sceneFor(document, field, { class: 'gt' })
    const answer = 'data' in document ? JSON.stringify(document.data(scene)) : document.text(scene)
    t.match(answer, /(Driver|Car) 7/)
    t.notMatch(page + answer, /(Driver|Car) 8/, document.path)
  }
})

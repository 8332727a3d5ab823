import t from 'tap'
import { wordsIn } from '../../../lib/delivery/render/words.js'
import { factsOf, papersFor, RESULT_PAPERS } from '../../../lib/features/papers/facts.js'
import { decisionLines } from '../../../lib/features/papers/pages/wording.js'
import { type Race, race } from '../../rig/race.js'

const driven = () => race().laps('1', 3, '90').laps('2', 3, '91').laps('3', 3, '92')

function outdatedBy(change: (field: Race) => Race) {
  const [before, after] = [driven(), change(driven())].map(field => field.snapshot().session)
  return RESULT_PAPERS.filter(paper => factsOf(before, paper) !== factsOf(after, paper)).join(' ')
}

t.test('a change outdates the sheets that show it, and no other', async t => {
  const penalty = { type: 'penalty', car: '3', ms: 1000 } as const
  t.equal(
    outdatedBy(field => field.act(penalty)),
    'classification classes',
  )
  t.equal(
    outdatedBy(field => field.act({ type: 'delete-lap', car: '3', lap: 2 })),
    'classification classes laps',
  )
  t.equal(
    outdatedBy(field => field.act({ type: 'name', car: '3', name: 'Other' })),
    'classification classes laps',
  )
  t.equal(
    outdatedBy(field => field.act({ type: 'official' })),
    'classification classes laps chart',
  )
  t.equal(
    outdatedBy(field => field.act(penalty).act({ type: 'undo', correction: 'action-1' })),
    '',
  )
  t.equal(
    outdatedBy(field => field.car('2', { state: 'finished' }).act({ type: 'message', text: 'Parc fermé' })),
    '',
  )
})

t.test('a session is offered the sheets that it can fill', async t => {
  const offered = (field: Race) => papersFor(field.snapshot().session).join(' ')
  t.equal(offered(race()), '')
  t.equal(offered(driven()), 'classification laps chart')
  t.equal(
    offered(race({ kind: 'practice' }).laps('1', 2, '90').car('2', { class: 'GT' })),
    'classification classes laps',
  )
  t.equal(offered(race({ sport: 'slalom' }).car('1', { totalMs: 90_000 })), 'classification')
})

t.test('only the decisions in force are printed, each with its reason', async t => {
  const field = driven()
    .act({ type: 'penalty', car: '1', ms: 500, reason: 'Undone' })
    .act({ type: 'undo', correction: 'action-1' })
    .act({ type: 'penalty', car: '1', ms: 1500, reason: 'Jump start' })
    .act({ type: 'delete-lap', car: '2', lap: 1 })
    .act({ type: 'reinstate-lap', car: '2', lap: 1 })
    .act({ type: 'did-not-finish', car: '3', reason: 'Mistaken' })
    .act({ type: 'not-classified', car: '3', reason: 'No licence' })
    .act({ type: 'name', car: '3', name: 'Other' })
  t.same(decisionLines(field.snapshot().session, wordsIn('de')), [
    { number: '1', name: 'Driver 1', what: '1,5 s Zeitstrafe', reason: 'Jump start' },
    { number: '3', name: 'Other', what: 'Nicht gewertet', reason: 'No licence' },
  ])
})

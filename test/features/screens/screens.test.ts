import t from 'tap'
import { commentaryPage } from '../../../lib/features/commentary/page.js'
import { kioskPage } from '../../../lib/features/screens/kiosk.js'
import { kioskSetupPage } from '../../../lib/features/screens/kiosk-setup.js'
import { overlayPage } from '../../../lib/features/screens/overlay.js'
import { race } from '../../rig/race.js'
import { htmlOf, SITE, textOf } from '../../rig/view.js'

/** Five cars, three seconds apart, in two classes by turns. */
function twoClasses(session = {}) {
  const field = race(session)
  for (const car of [1, 2, 3, 4, 5]) field.car(`${car}`, { class: car % 2 ? 'GT' : 'TC' })
  for (const car of [1, 2, 3, 4, 5]) field.laps(`${car}`, 3, `1:3${car}`)
  return field
}

t.test('a team’s card is all of the class or all overall, and says which', async t => {
  const card = query => textOf(kioskPage(7000), twoClasses(), { cars: '3', ...query })
  t.match(card({}), /P2 in GT 3 .*Ahead 1 Driver 1 6.000 .*Behind 5 Driver 5 6.000 .*: P3, 1.0 s behind #5/)
  const overall = /P3 overall 3 .*Ahead 2 Driver 2 3.000 .*Behind 4 Driver 4 3.000 .*: P5, 1.0 s behind #5/
  t.match(card({ places: 'overall' }), overall)
  t.match(card({ places: 'overall', class: 'GT' }), overall)
  t.match(card({ class: 'gt' }), /^ Race · GT /)
  t.match(card({ lang: 'de' }), 'Stopp jetzt (7,0 s)')
})

t.test('the set-up keeps the delay, and offers a slalom nothing of laps', async t => {
  const form = field => kioskSetupPage(SITE, field.snapshot().session, {}, { delay: '45' }).body.toString()
  t.match(form(twoClasses()), /name="delay"[^>]* value="45"/)
  t.notMatch(
    /<form class="sheet setup".*<\/form>/s.exec(form(race({ sport: 'slalom' }).car('1')))[0],
    /lap|pit|cars,|tyre/i,
  )
})

t.test('the overlay counts the laps to go or else the time, and names the class', async t => {
  t.match(textOf(overlayPage, twoClasses({ laps: 10 }), { class: 'gt' }), ' GT 7 laps to go ')
  t.match(textOf(overlayPage, twoClasses({ laps: 4 })), /Final lap .* Driver 2 TC /)
  const timed = textOf(overlayPage, twoClasses().read({ clock: { remainingMs: 600_000, running: false } }))
  t.match(timed, 'To go 10:00')
  t.notMatch(timed, 'Lap 4')
})

t.test('a finished result shows no PIT', async t => {
  const field = twoClasses().car('2', { state: 'pit' })
  t.match(textOf(overlayPage, field), 'PIT')
  const result = textOf(overlayPage, field.act({ type: 'end' }))
  t.match(result, /Winner .*\+3.000/)
  t.notMatch(result, 'PIT')
})

t.test('the commentator has the chosen car’s laps, the battles in each class, the stops and the weather', async t => {
  const page = commentaryPage({})
  const field = twoClasses()
    .laps('1', 1, '1:35')
    .laps('3', 1, '1:30.5')
    .car('4', { state: 'pit' })
    .laps('4', 1, '1:50')
    .car('4', { state: 'running' })
    .read({ weather: { airC: 21.5 }, messages: [{ id: '1', text: 'Track clear' }] })
  t.match(textOf(page, field), /1 Driver 1 .*Choose a name/)
  const chosen = textOf(page, field, { car: '3' })
  t.match(chosen, /3 Driver 3 .* 4 ◆ 1:30.500 .*Air 21.5 °C/)
  t.match(chosen, /Closest battles \+1.500 GT P1 1 Driver 1 ‹ 3 Driver 3 .*Latest stops Lap 4 4 Driver 4 .*Track clear/)
  t.match(htmlOf(page, field, { car: '3' }), /<tr id="r2"[^>]* aria-current="true"[^>]*data-car="3"/)
  t.notMatch(textOf(page, field, { class: 'GT' }), 'Driver 4')
  t.match(textOf(page, field, { car: '99' }), 'Car 99 is not in this session.')
})

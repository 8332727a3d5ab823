import t from 'tap'
import { smallestScreens } from '../../../lib/features/table/breakpoints.js'

const column = (key, width, rank) => ({ key, heading: key, width, rank, text: () => '' })
const WHO = [column('position', 2, 0), column('number', 2.5, 2), column('name', 10, 2)]
const controls = count => Array.from({ length: count }, (_, index) => column(`split_${index + 1}`, 5, 1))
const NO_SCREEN = 6

t.test('the name shows on every screen, and controls only where all of them fit beside it', async t => {
  for (const asked of [false, true]) {
    t.same(smallestScreens([...WHO, ...controls(4)], false, asked), [0, 0, 0, 1, 1, 1, 1])
    t.same(smallestScreens([...WHO, ...controls(24)], false, asked), [0, 0, 0, ...Array(24).fill(NO_SCREEN)])
  }
})

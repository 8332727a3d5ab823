import t from 'tap'
import { show } from '../../lib/desk/answer.js'
import { healthPage } from '../../lib/desk/pages.js'
import { emptySnapshot } from '../../lib/timing/changes/fold.js'

t.test('the health page names the entries that the fold could not take', async t => {
  const newest = emptySnapshot()
  const skipped = { count: 3, latest: [{ version: 42, at: 0, cause: 'no such <field>' }] }
  const desk = {
    base: '',
    channel: { newest, skipped },
    viewers: () => 0,
    feeds: () => [],
    remarks: () => [],
    links: () => [],
  }
  const context = { accepts: () => 'html', query: {}, body: '' }
  show({ context, desk, visitor: { role: 'operator' } }, newest.session, healthPage(desk, newest.session))
  t.match(context.body, /3 entries of the log could not be taken[\s\S]*Version 42: no such &lt;field&gt;/)
})

t.test("a fact cannot hide behind one of the desk's own variables", async t => {
  const visit = {
    context: { accepts: () => 'html', query: {} },
    desk: { base: '', channel: { newest: emptySnapshot() }, links: () => [] },
    visitor: {},
  }
  const page = { template: 'desk/sessions', title: '', path: '', facts: { live: 'mine' } }
  t.throws(() => show(visit, emptySnapshot().session, page), /The fact "live" of desk\/sessions/)
})

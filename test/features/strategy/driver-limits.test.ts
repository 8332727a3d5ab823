import t from 'tap'
import { detail, startDesk } from '../../desk/rig.js'
import { until } from '../../rig/until.js'

t.test("the operator's limits reach the strategy page, and a wrong one is refused", async t => {
  const node = await startDesk(t)
  const { revision } = await node.desk('/desk/driver-limits')
  const save = fields => node.send('/desk/driver-limits', { revision, ...fields })
  t.match(await detail(await save({ most0: 'long' })), '422 "long" is not a time')
  t.match(await detail(await save({ least0: '2:00', most0: '1:00' })), '422 The least time is longer')
  t.equal((await save({ most0: '1h30' })).status, 200)
  await until('the limit to show', async () => (await node.text('/strategy?cars=7')).includes('1:28 left in all'))
  const page = await node.get('/desk/driver-limits', { ...node.bearer, Accept: 'text/html' })
  t.match(await page.text(), /name="most0"[^>]*value="1:30"/)
})

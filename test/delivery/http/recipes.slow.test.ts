import { execFile, spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import t from 'tap'
import { table } from '../../rig/feed.js'
import { needs, projectPath } from '../../rig/needs.js'
import { scratch, startNode } from '../../rig/node.js'

const PRINTS = [
  /^Race · Green flag.*\n\nPos +No +Name/,
  /Pos +Name +Gap\n +1 +Driver 7\n +2 +Driver 007 +\+1\.000\n/,
  /^Driver 7 leads; car 7 is fastest\n$/,
  /^{"name":"Driver 7","laps":3}\n$/,
  /^304\n$/,
  /^car 7, lap 3\ncar 007, lap 3\n$/,
  /position,number,name.*\n1,7,Driver 7.*laps\.csv.*number.*\n7,/s,
  /number,stint,driver,from_lap,to_lap,laps\n7,1,Driver 7,3,3,1\n"007",1,/,
  /^<iframe src="[^"]+session=\d{4}-\d\d-\d\d-race&amp;/,
]

t.test('every recipe does what its page says', needs('sh', 'curl', 'jq'), async t => {
  const node = await startNode(t, ['--silence', '3600'])
  await node.push(table(['7', '007']))
  const recipes = [...readFileSync(projectPath('docs/integrator/recipes.md'), 'utf8').matchAll(/```sh\n(.*?)```/gs)]
  t.equal(recipes.length, PRINTS.length)
  const options = { cwd: scratch(), env: { PATH: process.env.PATH, SERVER: node.url } }
  let printed
  for (const [index, [, script]] of recipes.entries()) {
    printed = (await promisify(execFile)('sh', ['-ec', script], options)).stdout
    t.match(printed, PRINTS[index], script)
  }

  const frame = /src="([^"]+)"/.exec(printed)[1].replaceAll('&amp;', '&')
  await node.push(table(['44'], 0, { name: 'Next race' }))
  const article = await (await fetch(frame)).text()
  t.match(article, 'Driver 007', 'the article keeps its race')
  t.notMatch(article, 'Driver 44')
})

const FIND = 'import importlib.util as u, sys; sys.exit(not (u.find_spec("pandas") and u.find_spec("matplotlib")))'
const skip = spawnSync('python3', ['-c', FIND]).status !== 0 && 'needs python3 with pandas and matplotlib'

t.test('the Python draws a stint chart', { skip }, async t => {
  const node = await startNode(t)
  await node.push(table(['7', '007'], 3, { flag: 'yellow' }))
  const [, script] = /```python\n(.*?)```/s.exec(readFileSync(projectPath('docs/integrator/recipes.md'), 'utf8'))
  const cwd = scratch()
  const env = { ...process.env, SERVER: node.url }
  t.match((await promisify(execFile)('python3', ['-c', script], { cwd, env })).stdout, /\n7 +1 +1\n007 +1 +1\n/)
  t.match(readFileSync(join(cwd, 'stints.png'), 'latin1'), /^.PNG/)
})

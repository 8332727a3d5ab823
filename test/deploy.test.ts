// The files in deploy/ name things of the product's. These tests keep the two from drifting apart.
import { readdirSync, readFileSync, statSync } from 'node:fs'
import t from 'tap'
import { parse } from 'yaml'
import { serveCommand } from '../lib/cli/commands/serve.js'
import { projectPath } from './rig/needs.js'

const read = (...path) => readFileSync(projectPath('deploy', ...path), 'utf8')
const everything = readdirSync(projectPath('deploy'), { recursive: true })
  .filter(name => statSync(projectPath('deploy', name)).isFile() && name !== '.env')
  .map(name => read(name).replace(/^\s*#.*/gm, ''))
  .join('\n')
const missing = (names, known) => [...new Set(names)].filter(name => !known.includes(name))

t.test('each variable is a setting of a node', async t => {
  const settings = serveCommand().options.map(flag => `LIVETIMING_${flag.name().replaceAll('-', '_').toUpperCase()}`)
  t.same(missing(everything.match(/LIVETIMING_[A-Z_]+/g), settings), [])
})

t.test('Compose overrides no setting of .env', async t => {
  const { services } = parse(read('compose.yaml'), { merge: true })
  const given = ['node', 'node-2', 'node-3'].flatMap(name => Object.entries(services[name].environment))
  t.ok(given.some(([name]) => name === 'LIVETIMING_REDIS'))
  t.same(
    given.filter(([name, value]) => !value.startsWith(`\${${name}:-`)),
    [],
  )
})

t.test('the image is given all that the package needs to run', async t => {
  const { files } = JSON.parse(readFileSync(projectPath('package.json'), 'utf8'))
  const needed = missing(files, ['docs', 'nginx', 'deploy', 'CHANGELOG.md']).map(
    path => `!${path.replace(/^dist\/(types\/)?/, '')}`,
  )
  t.same(missing(needed, read('Dockerfile.dockerignore').split('\n')), [])
})

t.test('the adapter gives each measure that the autoscaler asks for', async t => {
  const autoscaler = parse(read('kubernetes/autoscaler.yaml'))
  const asked = autoscaler.spec.metrics.flatMap(({ pods }) => pods?.metric.name ?? [])
  t.same(
    asked,
    parse(read('prometheus-adapter.yaml')).rules.map(rule => rule.name.as),
  )
})
